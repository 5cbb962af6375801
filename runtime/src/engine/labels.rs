//! Maps that the configuration, the provider's defaults and other writers all have keys in.

use provgen_core::{Path, Value};

use super::Job;
use super::plan::{Change, Effect, Planner};
use crate::Result;
use crate::tables::{LabelMap, Resource, UpdateStyle, find};

impl LabelMap {
    /// Every entry that this resource answers for.
    fn managed_in<'a>(&self, state: &'a Value) -> &'a Value {
        self.managed.map(|name| state.get(name)).filter(|it| !it.is_null()).unwrap_or(state.get(self.own))
    }

    /// The server's entries once those of the prior state have made way for the planned ones.
    fn merged(&self, server: &Value, prior: &Value, planned: &Value) -> Value {
        let is_foreign =
            |key: &str| [self.managed_in(prior), prior.get(self.own)].iter().all(|it| it.get(key).is_null());
        overlaid([&only(server, is_foreign), self.managed_in(planned)])
    }

    /// Whether the server lacks any entry that is planned.
    pub(super) fn is_lacking(&self, planned: &Value, fresh: &Value) -> bool {
        self.managed_in(planned).entries().any(|(key, value)| fresh.get(self.effective).get(key) != value)
    }
}

fn only(map: &Value, is_kept: impl Fn(&str) -> bool) -> Value {
    Value::object(
        map.entries().filter(|(key, _)| is_kept(key)).map(|(key, value)| (key.as_str(), value.clone())),
    )
}

fn overlaid<const N: usize>(maps: [&Value; N]) -> Value {
    let entries = maps.iter().flat_map(|map| map.entries()).filter(|(_, value)| !value.is_null());
    match maps.iter().all(|map| map.is_wholly_known()) {
        true => Value::object(entries.map(|(key, value)| (key.as_str(), value.clone()))),
        false => Value::Unknown,
    }
}

impl Resource {
    /// Puts in the argument's place all that the server is to have.
    pub(super) fn widen_labels(&self, state: &mut Value) {
        for map in self.manners.label_maps {
            let known = [state.get(map.effective), map.managed_in(state)]
                .into_iter()
                .find(|it| matches!(it, Value::Map(_)));
            if let Some(all) = known.cloned() {
                state.set(map.own, all);
            }
        }
    }
}

impl Planner<'_> {
    /// A change is one only if the server's entries would differ.
    pub fn plan_labels(&mut self, planned: &mut Value) {
        let (prior, settings) = (self.whole.0, self.settings);
        for map in self.resource.manners.label_maps {
            let setting = |name: Option<&str>| name.map_or(Value::NULL, |name| settings.get(name));
            if let Some(managed) = map.managed {
                let is_kept = |key: &str| prior.is_null() || !prior.get(managed).get(key).is_null();
                let first = only(setting(map.on_creation), is_kept);
                planned.set(managed, overlaid([&first, setting(map.defaults), planned.get(map.own)]));
            }
            let path = Path::of(map.own);
            self.changes.retain(|change| change.path != path);
            if prior.is_null()
                || map.merged(prior.get(map.effective), prior, planned)
                    == overlaid([prior.get(map.effective)])
            {
                continue;
            }
            planned.set(map.effective, Value::Unknown);
            let effect =
                find(self.resource.attributes, map.own).and_then(|own| self.effect_at(own, &path, planned));
            self.changes.push(Change { path, effect: effect.unwrap_or(Effect::Send) });
        }
    }
}

impl Job<'_> {
    /// Shows in the argument only the keys that it has had. A data source shows all.
    pub(super) fn narrow_labels(&self, state: &mut Value) {
        for map in self.resource.manners.label_maps {
            for name in map.managed.into_iter().chain([map.own]) {
                let has_had = |key: &str| {
                    [self.prior, self.planned]
                        .iter()
                        .any(|it| matches!(it.get(name).get(key), Value::Text(_)))
                };
                let own = only(state.get(map.effective), |key| self.is_lookup() || has_had(key));
                state.set(name, own);
            }
        }
    }

    /// The plan with the entries that others have now, if this update would overwrite them.
    pub(super) async fn with_foreign_labels(&self, planned: &Value) -> Result<Option<Value>> {
        let is_sent = |map: &&LabelMap| {
            let is_whole = self.resource.update_style == UpdateStyle::Whole && self.resource.update.is_some();
            self.changed_paths().any(|path| is_whole || path.names().next() == Some(map.own))
        };
        let sent: Vec<&LabelMap> = self.resource.manners.label_maps.iter().filter(is_sent).collect();
        if sent.is_empty() {
            return Ok(None);
        }
        let (fresh, mut planned) = (self.decode(&self.fetch().await?), planned.clone());
        for map in sent {
            planned.set(map.effective, map.merged(fresh.get(map.effective), self.prior, &planned));
        }
        Ok(Some(planned))
    }
}
