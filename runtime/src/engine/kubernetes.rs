//! What all Kubernetes objects have in common: maps that several writers share, conditions and finalizers.

use provgen_core::Value;
use provgen_core::kubernetes::SHARED_MAPS;
use provgen_core::time::{SignedDuration, Timestamp};

use super::{ID, Job};
use crate::hooks::Readiness;
use crate::tables::{Attribute, Condition, Resource};

/// The note that holds the object as it was last read.
const LAST_READ: &str = "$object";
/// Controllers set a condition to false between attempts, so only one that stays so is a failure.
const PATIENCE: SignedDuration = SignedDuration::from_secs(120);

impl Resource {
    pub(super) fn is_kubernetes(&self) -> bool {
        self.get.http.as_ref().is_some_and(|http| http.kind.is_some())
    }

    pub(super) fn shared_maps(&self) -> impl Iterator<Item = &Attribute> {
        let is_shared = |path| self.is_kubernetes() && SHARED_MAPS.contains(&path);
        self.attributes.iter().filter(move |attribute| attribute.reply_path().is_some_and(is_shared))
    }
}

impl Job<'_> {
    pub(super) fn note_read(&self, object: &Value) {
        if self.resource.is_kubernetes() {
            self.note(LAST_READ, object.clone());
        }
    }

    /// Keeps the labels and annotations that the configuration has had. An import takes those with no
    /// prefix, which by convention no tool sets.
    pub(super) fn keep_own_keys(&self, state: &mut Value) {
        let is_import = self.expected().entries().all(|(name, value)| name == ID || value.is_empty());
        for map in self.resource.shared_maps().filter(|_| !self.is_lookup()) {
            let is_own = |key: &str| match is_import {
                true => !key.contains('/'),
                false => [self.prior, self.planned]
                    .iter()
                    .any(|it| it.get(map.name).entries().any(|(own, _)| own == key)),
            };
            if let Some(Value::Map(entries)) = state.get_mut(map.name) {
                entries.retain(|key, _| is_own(key));
            }
        }
    }

    /// By the last read. A status says nothing until its controller has seen the latest change.
    pub(super) fn controller_progress(&self) -> Readiness {
        let (resource, object) = (self.resource, self.noted(LAST_READ));
        let (status, conditions) = (object.get("status"), resource.manners.conditions);
        let is_awaited = resource.wait.is_some() || resource.hooks.ready.is_some() || !conditions.is_empty();
        let is_behind =
            |seen: &Value| seen.integer().is_some_and(|seen| Some(seen) < object.get("generation").integer());
        let mut marks = status.entries().filter(|(name, _)| name.starts_with("observedGeneration"));
        if is_awaited && marks.any(|(_, seen)| is_behind(seen)) {
            return Readiness::Pending("its controller to see the change".to_owned());
        }
        let applies =
            |wanted: &&Condition| wanted.if_set.is_none_or(|path| !self.expected().gathered(path).is_empty());
        for Condition { any_of, .. } in conditions.iter().filter(applies) {
            let is_meant = |it: &&Value| {
                any_of.contains(&it.get("type").text()) && !is_behind(it.get("observedGeneration"))
            };
            let found: Vec<&Value> = status.get("conditions").items().iter().filter(is_meant).collect();
            if found.iter().all(|condition| condition.get("status").text() != "True") {
                return unmet(any_of, &found);
            }
        }
        Readiness::Ready
    }

    /// What keeps a deleted object from going, by the last read.
    pub(super) fn finalizers(&self) -> Option<String> {
        let object = self.noted(LAST_READ);
        let names: Vec<&str> = object.get("finalizers").items().iter().map(Value::text).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }
}

fn unmet(types: &[&str], found: &[&Value]) -> Readiness {
    let has_failed = |condition: &&Value| {
        let times = ["lastUpdateTime", "lastTransitionTime"]
            .map(|name| condition.get(name).text().parse::<Timestamp>());
        let since = times.into_iter().flatten().max();
        condition.get("status").text() == "False"
            && since.is_some_and(|since| Timestamp::now().duration_since(since) > PATIENCE)
    };
    let messages =
        found.iter().map(|condition| condition.get("message").text()).filter(|text| !text.is_empty());
    let (names, reason) = (types.join(" or "), messages.map(|text| format!(": {text}")).collect::<String>());
    match !found.is_empty() && found.iter().all(has_failed) {
        true => Readiness::Failed(format!("its condition {names} is false{reason}")),
        false => Readiness::Pending(format!("its condition {names}{reason}")),
    }
}
