//! Bools that one method turns on and another off, such as `paused`.

use provgen_core::Value;

use super::Job;
use crate::Result;

impl Job<'_> {
    pub(super) fn read_switches(&self, object: &Value, state: &mut Value) {
        for switch in self.resource.manners.switches {
            let (path, when_on) = switch.when;
            state.set(switch.attribute, object.at(path).bare() == when_on);
        }
    }

    pub(super) async fn flip_switches(&self) -> Result<()> {
        for switch in self.resource.manners.switches {
            if self.changed_paths().any(|path| path.names().eq([switch.attribute])) {
                let method =
                    if self.planned.get(switch.attribute).is_true() { switch.on } else { switch.off };
                self.call(method, Value::Null).await?;
            }
        }
        Ok(())
    }
}
