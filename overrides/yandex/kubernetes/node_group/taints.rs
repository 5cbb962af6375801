//! Taints, as `kubectl` writes them: `key=value:effect`.

use provgen_runtime::hooks::*;

use super::msg::taint::{EFFECT, KEY, VALUE};
use super::msg::taint_effect::{NO_EXECUTE, NO_SCHEDULE, PREFER_NO_SCHEDULE};

const EFFECTS: [(&str, &str); 3] =
    [("NoSchedule", NO_SCHEDULE), ("PreferNoSchedule", PREFER_NO_SCHEDULE), ("NoExecute", NO_EXECUTE)];

pub fn parse(text: &Value) -> Option<Value> {
    let (pair, effect) = text.text().rsplit_once(':')?;
    let (key, value) = pair.split_once('=').filter(|(key, _)| !key.is_empty())?;
    let (_, effect) = EFFECTS.into_iter().find(|(written, _)| *written == effect)?;
    Some(Value::object([(KEY, key.into()), (VALUE, value.into()), (EFFECT, effect.into())]))
}

pub fn written(taint: &Value) -> Value {
    let sent = taint.get(EFFECT).text();
    let effect = EFFECTS.into_iter().find(|(_, name)| *name == sent).map_or(sent, |(written, _)| written);
    format!("{}={}:{effect}", taint.get(KEY).text(), taint.get(VALUE).text()).into()
}
