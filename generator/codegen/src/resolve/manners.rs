//! What surrounds a resource's calls: locks, retries, protection, and steps around an update.

use std::collections::BTreeSet;

use provgen_core::Codec;
use provgen_model::{Method, Role};

use super::context::Context;
use super::requests::is_fingerprint;
use crate::definition::{AroundSettings, FieldSettings, Name};
use crate::hooks::has_hook;
use crate::model::{Around, Attribute, Manners, MethodName, OnChange, Switch, walk};

impl Context<'_> {
    pub fn manners(&mut self, attributes: &[Attribute]) -> Manners {
        let definition = &self.entry.definition;
        let all = walk(attributes);
        for flag in all.iter().filter_map(|(_, attribute)| attribute.replace_if.as_ref()) {
            if !attributes.iter().any(|other| other.name == *flag && is_flag(other)) {
                self.problems.error(
                    &self.at().of_text(flag),
                    format!("`replace_if` needs a bool attribute named `{flag}`"),
                );
            }
        }
        Manners {
            list_item: definition.item_of.as_ref().and_then(|list| self.list_writer(list)),
            is_setting: definition.is_setting(),
            switches: self.switches(),
            fingerprints: self.fingerprints(attributes),
            one_at_a_time: !definition.updates_by.is_empty(),
            conditions: self.conditions(attributes),
            hook_fields: std::mem::take(&mut self.hook_fields),
            around_update: definition
                .around_update
                .as_ref()
                .and_then(|around| self.around(around, attributes)),
            lock: definition
                .lock
                .as_ref()
                .map(|name| self.named(name, attributes, |it| it.codec().is_some())),
            retry_on: definition.retry_on.iter().map(|message| message.to_lowercase()).collect(),
            protected_by: definition.protected_by.as_ref().map(|name| self.named(name, attributes, is_flag)),
            ..Manners::default()
        }
    }

    fn switches(&mut self) -> Vec<Switch> {
        let entry = self.entry;
        let switch = |(name, settings): (&Name, &FieldSettings)| {
            let (declared, at) = (settings.switch.as_ref()?, entry.file.of(name));
            let [on, off] = [&declared.on, &declared.off].map(|method| self.method(method, &at));
            let (api, path) = (self.ground.api, &declared.when.0);
            if api.field_at(api.message(self.methods.object), path).is_none() {
                self.problems.error(&at, format!("the reply has no field `{path}`"));
            }
            let (on, off) = (on?.full_name(), off?.full_name());
            Some(Switch { attribute: name.value.clone(), on, off, when: declared.when.clone() })
        };
        entry.definition.extra.iter().filter_map(switch).collect()
    }

    /// A method that sets only the labels takes theirs, and any other the object's.
    fn fingerprints(&self, attributes: &[Attribute]) -> Vec<(MethodName, String)> {
        let (api, object) = (self.ground.api, self.ground.api.message(self.methods.object));
        let own = attributes.iter().filter_map(|it| {
            if let OnChange::Call(name, _) = &it.on_change { api.method(name) } else { None }
        });
        let of_method = |method: &Method| {
            let fields = api.message(&method.request).fields.iter();
            let marks = fields.filter(|it| is_fingerprint(&it.name) && object.field(&it.name).is_some());
            Some((method.full_name(), marks.min_by_key(|field| field.name.len())?.name.clone()))
        };
        let found: BTreeSet<_> =
            own.chain(self.methods.update).filter(|_| self.is_transcoded()).filter_map(of_method).collect();
        found.into_iter().collect()
    }

    fn conditions(&mut self, attributes: &[Attribute]) -> Vec<(Vec<String>, Option<String>)> {
        let conditions = &self.entry.definition.conditions;
        let is_kubernetes = self.methods.get.http.as_ref().is_some_and(|http| http.kind.is_some());
        if conditions.iter().any(|condition| condition.any_of.is_empty() || !is_kubernetes) {
            let message = "`conditions` is for a Kubernetes kind, and each needs a type under `any_of`";
            self.problems.error(&self.at().of_text("conditions"), message);
        }
        let mut argument = |name| self.named(name, attributes, |it| it.mode.is_settable());
        conditions.iter().map(|it| (it.any_of.clone(), it.if_set.as_ref().map(&mut argument))).collect()
    }

    fn around(&mut self, around: &AroundSettings, attributes: &[Attribute]) -> Option<Around> {
        let [before, after] =
            [&around.before, &around.after].map(|name| self.method(&name.value, &self.entry.file.of(name)));
        Some(Around {
            of: around
                .of
                .iter()
                .map(|path| self.named(path, attributes, |it| it.mode.is_settable()))
                .collect(),
            unless: around.unless.as_ref().map(|(name, value)| {
                (self.named(name, attributes, |it| it.codec().is_some()), value.clone())
            }),
            allowed_by: around.allowed_by.as_ref().map(|name| self.named(name, attributes, is_flag)),
            before: before?.full_name(),
            after: after?.full_name(),
        })
    }

    /// The parent's Update and its mask, unless hooks do all the writing.
    fn list_writer(&mut self, list: &Name) -> Option<(MethodName, Option<String>)> {
        let has = |point| has_hook(self.entry.hooks.as_ref(), point);
        if has("create") && has("delete") && (has("update") || self.entry.definition.never_updates()) {
            return None;
        }
        let update = self.service.methods.iter().find(|method| method.role == Some(Role::Update));
        let request = self.ground.api.message(update.map_or("", |update| &update.request));
        let takes_items =
            request.field(&list.value).is_some_and(|field| field.message_name() == Some(self.methods.object));
        let spares_the_rest = request.mask().is_some()
            || update.and_then(|update| update.http.as_ref()).is_some_and(|http| http.verb == "PATCH");
        if !takes_items || !spares_the_rest {
            self.problems
                .error(&self.entry.file.of(list), "Update cannot write this list alone, as Get gives it")
                .help("write the `create`, `update` and `delete` hooks");
        }
        Some((update?.full_name(), request.mask().map(|mask| mask.name.clone())))
    }

    /// The dotted path of an attribute, which must be one that fits.
    pub fn named(&mut self, name: &Name, attributes: &[Attribute], fits: fn(&Attribute) -> bool) -> String {
        let paths: Vec<String> = walk(attributes)
            .into_iter()
            .filter(|(_, attribute)| fits(attribute))
            .map(|(path, _)| path)
            .collect();
        if !paths.contains(&name.value) {
            self.problems
                .error(
                    &self.entry.file.of(name),
                    format!("no attribute of this kind is named `{}`", name.value),
                )
                .suggest(&name.value, paths);
        }
        name.value.clone()
    }
}

fn is_flag(attribute: &Attribute) -> bool {
    attribute.codec() == Some(&Codec::Bool)
}
