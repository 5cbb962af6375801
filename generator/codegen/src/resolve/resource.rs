//! Resolves one definition: its methods, and the resources that come of it.

use std::collections::BTreeSet;

use provgen_core::Value;
use provgen_model::{Method, ObjectMethods, Service};

use super::attribute::{Holder, MAX_FIELDS};
use super::context::Context;

use super::{Ground, IDENTIFIER_RULE, is_identifier};
use crate::model::{Attribute, Deletion, Hooks, Kind, Manners, MethodName, Resource};
use crate::project::Entry;
use crate::schema::SectionKind;
use crate::{Problems, prose};

/// Terraform already has a use for these names.
const RESERVED: [&str; 8] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "connection", "provisioner", "locals"];

pub(super) fn resolve<'a>(
    ground: Ground<'a>,
    entry: &'a Entry,
    service: &'a Service,
    problems: &mut Problems,
) -> Option<Vec<Resource>> {
    let (methods, create) = super::methods::choose(ground, entry, service, problems)?;
    let mut context = Context::new(ground, entry, service, methods, problems);
    if entry.definition.has_only_grants() {
        let name = context.full_name();
        let history = context.history(None);
        return Some(context.grant_resources(&name, None, &history));
    }
    let mut resource = context.resource(create);
    entry.notes.iter().for_each(|notes| {
        notes.describe(&mut resource.description, &mut resource.attributes, context.problems)
    });
    let extras = resource.attributes.extract_if(.., |attribute| attribute.lookup_only).collect();
    resource.data_source = context.data_source(&resource, extras);
    resource.listing = context.listing(&resource);
    context.add_twins(&mut resource.attributes);
    let argument = resource.id.last().and_then(|part| part.argument.as_deref());
    let mut all = match resource.pattern {
        Some(_) => context.policy_resources(&resource),
        None => context.grant_resources(&resource.name, argument, &resource.history),
    };
    all.insert(0, resource);
    if entry.definition.official == Some(false) {
        all.iter_mut().for_each(|resource| resource.description += " It has no official counterpart.");
    }
    Some(all)
}

impl<'a> Context<'a> {
    fn resource(&mut self, create: &'a Method) -> Resource {
        let (api, entry, definition) = (self.ground.api, self.entry, &self.entry.definition);
        let (get, update) = (self.methods.get, self.methods.update);
        let object = api.message(self.methods.object);
        let holder = Holder { past: self.past_members(SectionKind::Resource), ..Holder::default() };
        let (mut attributes, carried) = self.attributes(self.top_level(create, object), &holder);
        self.hint_at_hooks(&attributes);
        if self.expanded > MAX_FIELDS {
            let problem = self
                .problems
                .error(&self.at(), format!("this resource expands to more than {MAX_FIELDS} fields"));
            problem.help("give its largest messages `as: json` or `omit: true`");
        }
        self.report_unknown_paths();

        self.free_reserved_names(&mut attributes, &["id", "timeouts"]);
        let id = self.id_parts(create, &mut attributes);
        let label_maps = self.add_label_outputs(&mut attributes);
        let deletion_policy = self.add_deletion_policy(&mut attributes);
        let mut constants = self.constants();
        constants.extend(
            [Some(create), update]
                .into_iter()
                .flatten()
                .filter_map(|method| self.required_wrappers(method, object)),
        );
        self.check_methods(&constants);
        let (timeouts, timeouts_attribute) = self.timeouts();
        let id_attributes = self.id_attributes(&id, &mut attributes);
        attributes.splice(0..0, id_attributes);
        attributes.push(timeouts_attribute);

        let roles =
            [Some(get), Some(create), update, self.methods.delete, self.methods.list.map(|(list, _)| list)];
        let hooks = self.hooks(roles.into_iter().flatten());
        let description = self.markdown(definition.description.as_ref().unwrap_or(&object.description));
        Resource {
            name: self.full_name(),
            product: entry.product.clone(),
            origin: entry.file.path.clone(),
            lines: entry.file.text.lines().count(),
            description: if description.is_empty() {
                format!("Manages one {}.", self.noun())
            } else {
                prose::sentence(&description)
            },
            kind: Kind::Object,
            wait: self.wait(&attributes),
            manners: Manners { label_maps, deletion_policy, ..self.manners(&attributes) },
            history: self.history((create.deprecated && create.mutating).then_some(&create.description)),
            held: std::mem::take(&mut self.held),
            carried,
            attributes,
            id,
            get: get.full_name(),
            create: create.full_name(),
            update: update.map(Method::full_name),
            delete: match self.methods.delete {
                Some(method) => Deletion::Call(method.full_name()),
                None if definition.deletes_by_reset() => Deletion::Reset,
                None if definition.deletes_by_hook() => Deletion::Hook,
                None => Deletion::Impossible,
            },
            denied_means_gone: definition.denied_means_gone,
            short_id: self.has_short_id(),
            id_separator: self.id_separator(),
            pattern: self.pattern().map(|pattern| pattern.0.to_owned()),
            read_through: self.methods.read_through().map(|items| items.name.clone()),
            update_style: self.update_style(),
            constants,
            timeouts,
            hooks,
            data_source: None,
            listing: None,
        }
    }

    /// The definition's hooks, with handles for its own methods and for those that it `uses`.
    pub fn hooks(&mut self, own: impl IntoIterator<Item = &'a Method>) -> Option<Hooks> {
        let (entry, mut methods) = (self.entry, Vec::from_iter(own.into_iter().map(Method::full_name)));
        let of_habits = self.habit_files().map(|(file, habits)| (file, &habits.uses));
        for (file, uses) in of_habits.chain([(&entry.file, &entry.definition.uses)]) {
            methods.extend(self.ground.used_methods(
                uses,
                Some(&entry.definition.api.value),
                file,
                self.problems,
            ));
        }
        entry.hooks.clone().map(|file| Hooks { file, methods })
    }

    pub fn full_name(&mut self) -> String {
        let (entry, declared) = (self.entry, self.entry.definition.name.as_ref());
        let name = entry.resource_name();
        if !is_identifier(&name) {
            let at = declared.map_or(entry.file.at(1, 1), |name| entry.file.of(name));
            self.problems.error(&at, format!("the resource's name `{name}` {IDENTIFIER_RULE}"));
        }
        format!("{}_{name}", self.ground.cloud.name)
    }

    pub fn free_reserved_names(&self, attributes: &mut [Attribute], also: &[&str]) {
        let taken: BTreeSet<String> = attributes.iter().map(|attribute| attribute.name.clone()).collect();
        let renamed = |name: &mut String| {
            if RESERVED.iter().chain(also).any(|reserved| reserved == name) {
                let mut candidates =
                    std::iter::successors(Some(format!("{}_{name}", self.entry.noun)), |name| {
                        Some(format!("own_{name}"))
                    });
                *name = candidates.find(|candidate| !taken.contains(candidate)).unwrap_or_default();
            }
        };
        for attribute in attributes {
            let mentions = attribute
                .excludes
                .iter_mut()
                .chain(&mut attribute.one_required)
                .chain(&mut attribute.follows);
            mentions.chain([&mut attribute.name]).for_each(renamed);
        }
    }

    fn constants(&mut self) -> Vec<(MethodName, Value)> {
        let (entry, mut found) = (self.entry, Vec::new());
        let layers = [(&entry.file, &entry.definition.constants)]
            .into_iter()
            .chain(self.habit_files().map(|(file, habits)| (file, &habits.constants)));
        for (file, (name, fields)) in
            layers.flat_map(|(file, constants)| constants.iter().map(move |entry| (file, entry)))
        {
            let Some(method) = self.method(&name.value, &file.of(name)) else { continue };
            let request = self.ground.api.message(&method.request);
            for field in fields.keys().filter(|field| request.field(&field.value).is_none()) {
                let message = format!("the request of {} has no field `{}`", method.name, field.value);
                self.problems
                    .error(&file.of(field), message)
                    .suggest(&field.value, request.fields.iter().map(|field| &field.name));
            }
            found.push((
                method.full_name(),
                Value::object(fields.iter().map(|(field, value)| (field.value.as_str(), value.0.clone()))),
            ));
        }
        found
    }

    /// Refuses now what would fail at every call.
    fn check_methods(&mut self, constants: &[(MethodName, Value)]) {
        let (api, conventions, at) = (self.ground.api, self.ground.conventions, self.at());
        let ObjectMethods { get, update, delete, create, .. } = self.methods;
        if self.entry.definition.sends.is_some() && update.is_none_or(|update| update.http.is_none()) {
            self.problems.error(&at.of_text("sends"), "`sends` is for an update over HTTP");
        }
        let is_id = |name: &str| self.methods.id_fields.iter().any(|id| id.name == name);
        for method in [Some(get), delete].into_iter().flatten() {
            let is_constant = |name: &str| {
                constants
                    .iter()
                    .any(|(taker, fields)| *taker == method.full_name() && !fields.get(name).is_null())
            };
            for field in api
                .message(&method.request)
                .fields
                .iter()
                .filter(|field| field.required && !is_id(&field.name) && !is_constant(&field.name))
            {
                self.problems
                    .error(&at, format!("{} requires `{}`", method.name, field.name))
                    .help("give it a value under `constants`");
            }
        }
        // A declared id may have parts that only some of the methods need.
        for id in self.methods.id_fields.iter().filter(|_| self.entry.definition.id.is_none()) {
            if [update, delete]
                .into_iter()
                .flatten()
                .any(|method| api.message(&method.request).field(&id.name).is_none())
            {
                self.problems
                    .error(&at, format!("Update and Delete do not both take `{}`, as Get does", id.name));
            }
        }
        if self.methods.read_through().is_some()
            && self.methods.id_fields.last().and_then(|own| self.methods.id_in_object(api, own)).is_none()
        {
            self.problems
                .error(&at, "these can only be listed, and nothing in a listed one tells which it is");
        }
        if conventions.operations.is_none()
            && create.is_some_and(|create| create.operation.is_some() && create.transcoding().is_none())
        {
            self.problems
                .error(&at, "Create starts an operation, but `api.operations` in cloud.yaml is not set");
        }
        let service = &self.entry.definition.api.value;
        if conventions.discovery.as_ref().is_some_and(|discovery| {
            get.http.is_none() && !get.service.is_empty() && discovery.id_of(service).is_none()
        }) {
            self.problems
                .error(&at, format!("`api.discovery.ids` in cloud.yaml has no endpoint id for {service}"));
        }
    }
}
