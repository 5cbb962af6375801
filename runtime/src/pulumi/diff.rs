//! The engine's plan for new inputs, and what Pulumi is to show and do for it.

use std::collections::BTreeMap;

use provgen_core::{Path, Step, Value};

use super::names::{property_name, property_path};
use super::secrets::{in_clear, mark, revealed};
use super::values::{from_pulumi, offered, to_pulumi};
use super::wire::DiffReply;
use super::wire::diff_reply::{Changes, Detail, Kind};
use super::{Stored, ignored};
use crate::engine::{self, Effect, ID, Plan};
use crate::tables::{Resource, find};

/// APIs commonly allow one object of each in a scope.
const NAME: &str = "name";

pub struct Proposal<'a> {
    resource: &'static Resource,
    prior: &'a Stored,
    inputs: &'a Value,
    pub config: Value,
    pub plan: Plan,
}

pub struct Difference {
    /// In Pulumi's names.
    pub path: Path,
    pub replaces: bool,
    kind: Kind,
}

impl<'a> Proposal<'a> {
    /// `settings` are the provider's.
    pub fn new(
        settings: &Value,
        resource: &'static Resource,
        prior: &'a Stored,
        inputs: &'a Value,
        ignored_paths: &[String],
    ) -> Self {
        let mut config = from_pulumi(resource.attributes, &revealed(inputs));
        ignored_paths
            .iter()
            .for_each(|path| ignored::keep(resource.attributes, &mut config, &prior.state, path));
        let plan = engine::plan(settings, resource, &prior.state, &config, prior.record.as_ref());
        Self { resource, prior, inputs, config, plan }
    }

    /// Pulumi stores new outputs only after an update, so what changes in the state alone counts too.
    pub fn differences(&self, outputs: &Value) -> Vec<Difference> {
        let changes = self.plan.changes.iter();
        let mut found: Vec<_> =
            changes.map(|change| self.difference(&change.path, change.effect == Effect::Replace)).collect();
        let attributes = self.resource.attributes;
        let [old, new] = [&self.prior.state, &self.plan.state].map(|state| to_pulumi(attributes, state));
        let mut marked = outputs.clone();
        mark(attributes, &mut marked, &[self.inputs]);
        for attribute in offered(attributes).filter(|attribute| attribute.mode.is_settable()) {
            let (name, path) = (property_name(attribute.name), Path::of(attribute.name));
            let only_follows = !self.plan.changes.is_empty()
                && !new.get(&name).is_wholly_known()
                && self.config.get(attribute.name).is_wholly_known();
            let is_recorded = !only_follows && old.get(&name) != new.get(&name);
            let is_shown = self.plan.changes.iter().any(|change| change.path.0.starts_with(&path.0));
            let becomes_secret = in_clear(marked.get(&name)) != in_clear(outputs.get(&name));
            if !is_shown && (is_recorded || becomes_secret) {
                found.push(self.difference(&path, false));
            }
        }
        found
    }

    fn difference(&self, path: &Path, replaces: bool) -> Difference {
        let kind = match (path.find(&self.prior.state), path.find(&self.config), replaces) {
            (Value::Null, _, false) => Kind::Add,
            (Value::Null, _, true) => Kind::AddReplace,
            (_, Value::Null, false) => Kind::Delete,
            (_, Value::Null, true) => Kind::DeleteReplace,
            (_, _, false) => Kind::Update,
            (_, _, true) => Kind::UpdateReplace,
        };
        Difference { path: property_path(path), replaces, kind }
    }

    /// Whether a new object can exist beside the old: it has another name, or leaves that to the server.
    fn can_coexist(&self) -> bool {
        let chosen_id = self.resource.id.last().and_then(|part| part.argument);
        let name = find(self.resource.attributes, NAME).filter(|name| name.mode.is_settable());
        let is_new = |argument: &str| match self.config.at(argument) {
            Value::Unknown => false,
            wanted => wanted.is_null() || wanted != self.prior.state.at(argument),
        };
        let marks: Vec<&str> = chosen_id.into_iter().chain(name.map(|name| name.name)).collect();
        !self.resource.manners.is_setting && !marks.is_empty() && marks.into_iter().all(is_new)
    }

    pub(super) fn reply(&self, outputs: &Value) -> DiffReply {
        let differences = self.differences(outputs);
        let roots = |only_replacing: bool| {
            let chosen = differences.iter().filter(|it| it.replaces || !only_replacing);
            let mut roots: Vec<String> =
                chosen.filter_map(|it| it.path.names().next().map(str::to_owned)).collect();
            roots.dedup();
            roots
        };
        let mut details = BTreeMap::new();
        for Difference { path, kind, replaces } in &differences {
            // Pulumi pairs items by position, and the engine by what they are.
            let whole = path.0.iter().take_while(|step| !matches!(step, Step::Index(_)));
            let shown = Path(whole.cloned().collect());
            let kind = match (shown == *path, replaces) {
                (true, _) => *kind,
                (false, true) => Kind::UpdateReplace,
                (false, false) => Kind::Update,
            };
            if *replaces || !details.contains_key(&shown.to_string()) {
                details.insert(shown.to_string(), Detail { kind: kind.into() });
            }
        }
        let mut replaces = roots(true);
        // Nothing says how far the creation got, so it is made again.
        if self.prior.is_unfinished {
            replaces.push(ID.to_owned());
            details.insert(ID.to_owned(), Detail { kind: Kind::UpdateReplace.into() });
        }
        DiffReply {
            changes: if details.is_empty() { Changes::None } else { Changes::Some }.into(),
            delete_before_replace: !replaces.is_empty() && !self.can_coexist(),
            replaces,
            changed: roots(false),
            details,
            has_details: true,
        }
    }
}
