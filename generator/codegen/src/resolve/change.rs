//! Works out what changing an argument takes.

use heck::ToSnakeCase;
use provgen_model::{Field, Method};
use provgen_model::{singular, snake_case};

use super::attribute::Holder;
use super::context::{Context, Declared};
use super::nodes::Node;
use crate::definition::Replace;
use crate::hooks::has_hook;
use crate::model::OnChange;

const REFUSAL: &str = "The API may be able to change this in place, but the provider cannot yet. To replace the resource instead, use -replace.";

impl<'a> Context<'a> {
    pub fn on_change(&mut self, node: &Node, holder: &Holder, reasons: &mut Vec<String>) -> OnChange {
        let top_level = holder.on_change.is_none().then_some(node.name.as_str());
        // Over HTTP the path says which object, so a name in the body can be a new one.
        let can_rename = (self.methods.get.http.is_some() || node.declared.settings.update_field.is_some())
            && node.update.is_some()
            && !node.create.as_ref().is_some_and(|slot| self.is_in_create_path(&slot.path));
        let repeats_path = node.update.as_ref().is_some_and(|slot| self.repeats_path(slot));
        if top_level.is_some() && (repeats_path || (self.is_part_of_id(node) && !can_rename)) {
            reasons.push("replaced on change: it is part of the id".to_owned());
            return OnChange::Replace;
        }
        let mut declarations = [&node.declared].into_iter().chain(&node.lifted_from);
        let declared = declarations
            .find_map(|declared| Some((self.declared_change(declared, top_level)?, &declared.at)));
        let (on_change, reason) = match (declared, &holder.on_change) {
            (Some((on_change, at)), _) => (on_change, format!("{at} says so")),
            (None, Some(outer)) if *outer != OnChange::Update => {
                (outer.clone(), "so is the attribute that holds it".to_owned())
            }
            _ if node.update.as_ref().is_some_and(|slot| !slot.field.immutable) => {
                (OnChange::Update, "the update request has it".to_owned())
            }
            _ if node.field().immutable => (OnChange::Replace, "the spec marks it immutable".to_owned()),
            _ if let Some(call) = top_level.and_then(|_| self.one_of_several(node)) => {
                (call, "`updates_by` names a method that takes it".to_owned())
            }
            _ => self.outside_update(node, top_level.is_some()),
        };
        let effect = match &on_change {
            OnChange::Update | OnChange::Record => "updated in place".to_owned(),
            OnChange::Call(method, _) => format!("updated by {method}"),
            OnChange::Hook => "updated by the hook".to_owned(),
            OnChange::Replace => "replaced on change".to_owned(),
            OnChange::Refuse(_) => "a change is refused".to_owned(),
        };
        reasons.push(format!("{effect}: {reason}"));
        on_change
    }

    fn one_of_several(&mut self, node: &Node) -> Option<OnChange> {
        let entry = self.entry;
        entry.definition.updates_by.iter().find_map(|name| {
            let method = self.method(&name.value, &entry.file.of(name))?;
            let taker = self.taker(method, &node.declared, &node.name)?;
            let fits = taker.field.is_alike(node.field())
                && taker.field.message_name() == node.field().message_name();
            fits.then(|| OnChange::Call(method.full_name(), taker.path))
        })
    }

    fn is_part_of_id(&self, node: &Node) -> bool {
        self.methods.id_fields.iter().any(|id| {
            match self.methods.id_in_object(self.ground.api, id).filter(|_| !self.is_in_create_path(&id.name))
            {
                Some(holder) => node.read.as_ref().is_some_and(|read| read.path == holder.name),
                None => node.create.as_ref().is_some_and(|create| create.path == id.name),
            }
        })
    }

    /// `top_level` is the field's name, if it is one that a method of its own can take.
    pub fn declared_change(&mut self, declared: &Declared, top_level: Option<&str>) -> Option<OnChange> {
        let settings = &declared.settings;
        if settings.replace.map_or(settings.replace_if.is_some(), |when| when == Replace::Always) {
            return Some(OnChange::Replace);
        }
        if settings.replace == Some(Replace::Never) {
            return Some(OnChange::Refuse(REFUSAL.to_owned()));
        }
        let name = settings.update.as_deref()?;
        if name == "hook" {
            if !has_hook(self.entry.hooks.as_ref(), "update") {
                self.problems.error(&declared.at, "`update: hook` needs an `update` hook");
            }
            return Some(OnChange::Hook);
        }
        let method = self.method(name, &declared.at)?;
        let taker = top_level.and_then(|name| self.taker(method, declared, name));
        if taker.is_none() {
            self.misplaced(
                declared,
                &format!("update: {name}"),
                "a top-level field that this method's request has; use `update: hook`",
            );
        }
        Some(OnChange::Call(method.full_name(), taker?.path))
    }

    /// For a field that the update request lacks. Nothing is replaced that another method might change.
    fn outside_update(&mut self, node: &Node, is_top_level: bool) -> (OnChange, String) {
        let conventions = self.ground.conventions;
        let moves = |method: &&Method| match self.other_fields(method).collect::<Vec<_>>()[..] {
            [only] if is_top_level && conventions.moved_field(&only.name) == Some(&node.name) => {
                Some(only.name.clone())
            }
            _ => None,
        };
        if let Some((method, field)) = self.other_methods().find_map(|method| Some((method, moves(&method)?)))
        {
            return (
                OnChange::Call(method.full_name(), field),
                "that method takes only its new value".to_owned(),
            );
        }
        let words = |name: &str| format!("_{}_", name.split('_').map(singular).collect::<Vec<_>>().join("_"));
        let sought = words(&snake_case(&node.name));
        // A nested field's short name, such as `name`, says too little by itself.
        let names_it = |name: &str| {
            if is_top_level || node.name.contains('_') { words(name).contains(&sought) } else { false }
        };
        let might_change = |method: &&Method| {
            names_it(&method.name.to_snake_case())
                || self.other_fields(method).any(|field| names_it(&snake_case(&field.name)))
        };
        let candidates: Vec<&str> =
            self.other_methods().filter(might_change).map(|method| method.name.as_str()).collect();
        if candidates.is_empty() {
            return (OnChange::Replace, "no method takes it".to_owned());
        }
        let (path, candidates) = (&node.declared.path, candidates.join(", "));
        self.problems
            .warning(&node.declared.at, format!("`{path}` is not in the update request, but {candidates} might change it"))
            .help(format!("a change is refused until `fields` gives `{path}` either `update: <method>`, `update: hook` or `replace: always`"));

        (OnChange::Refuse(REFUSAL.to_owned()), format!("{candidates} might change it"))
    }

    /// The service's mutating methods, but for the standard ones.
    fn other_methods(&self) -> impl Iterator<Item = &'a Method> + use<'a> {
        let id_fields = self.methods.id_fields.clone();
        let api = self.ground.api;
        self.service.methods.iter().filter(move |method| {
            let request = api.message(&method.request);
            method.mutating
                && method.role.is_none()
                && id_fields.iter().all(|id| request.field(&id.name).is_some())
        })
    }

    /// A request's fields, but for those that pick the object.
    fn other_fields(&self, method: &Method) -> impl Iterator<Item = &'a Field> {
        let request = self.ground.api.message(&method.request);
        request.fields.iter().filter(|field| self.methods.id_fields.iter().all(|id| id.name != field.name))
    }
}
