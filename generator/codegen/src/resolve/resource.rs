//! Resolves one definition: its methods, its id, and the resources that come of it.

use std::collections::BTreeSet;

use provgen_core::{Codec, Collection, Mode, Value};
use provgen_model::{Message, Method, ObjectMethods, Role, Service, Type};

use super::attribute::{Holder, MAX_FIELDS};
use super::context::Context;
use super::nodes::{Sides, Slot};
use super::{Ground, IDENTIFIER_RULE, is_identifier};
use crate::model::{Attribute, Hooks, IdPart, Kind, MethodName, Resource, Source};
use crate::project::Entry;
use crate::{Problems, prose};

/// Terraform already has a use for these names.
const RESERVED: [&str; 8] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "connection", "provisioner", "locals"];

pub(super) fn resolve(
    ground: Ground,
    entry: &Entry,
    service: &Service,
    problems: &mut Problems,
) -> Option<Vec<Resource>> {
    let (definition, at) = (&entry.definition, entry.file.of(&entry.definition.api));
    let Some(mut methods) = ObjectMethods::of(ground.api, service) else {
        problems.error(&at, "nothing reads or lists one of these");
        return None;
    };
    if let Some(name) = &definition.create {
        methods.create =
            Some(ground.method(&name.value, Some(&definition.api.value), &entry.file.of(name), problems)?);
    }
    let Some(create) = methods.create.filter(|create| create.role == Some(Role::Create)) else {
        problems.error(&at, "nothing creates one of these");
        return None;
    };
    let mut context =
        Context { ground, entry, service, methods, problems, paths: BTreeSet::new(), expanded: 0 };
    let mut resource = context.resource(create);
    resource.data_source = context.data_source(&resource);
    let grants = context.grant_resources(&resource);
    Some([vec![resource], grants].concat())
}

impl<'a> Context<'a> {
    fn resource(&mut self, create: &'a Method) -> Resource {
        let (api, entry, definition) = (self.ground.api, self.entry, &self.entry.definition);
        let (get, update) = (self.methods.get, self.methods.update);
        let object = api.message(self.methods.object);
        let mut attributes = self.attributes(self.top_level(create, object), &Holder::default());
        if self.expanded > MAX_FIELDS {
            let problem = self
                .problems
                .error(&self.at(), format!("this resource expands to more than {MAX_FIELDS} fields"));
            problem.help("give its largest messages `as: json` or `omit: true`");
        }
        self.report_unknown_paths();
        self.free_reserved_names(&mut attributes, &["id", "timeouts"]);
        let id = self.id_parts(create, &mut attributes);
        let mut constants = self.constants();
        constants.extend(update.and_then(|update| self.required_wrappers(update, object)));
        self.check_methods(&constants);
        let (timeouts, timeouts_attribute) = self.timeouts();
        attributes.splice(0..0, self.id_attributes(&id, &attributes));
        attributes.push(timeouts_attribute);

        let services = self.ground.used_services(
            &definition.uses,
            Some(&definition.api.value),
            &entry.file,
            self.problems,
        );
        let description = self.markdown(definition.description.as_ref().unwrap_or(&object.description));
        Resource {
            name: self.full_name(),
            product: entry.product.clone(),
            origin: entry.file.path.clone(),
            description: if description.is_empty() {
                format!("Manages one {}.", self.noun())
            } else {
                prose::sentence(&description)
            },
            kind: Kind::Object,
            wait: self.wait(&attributes),
            attributes,
            id,
            get: get.full_name(),
            create: create.full_name(),
            update: update.map(Method::full_name),
            delete: self.methods.delete.map(Method::full_name),
            id_separator: self.methods.id_separator(),
            read_through: self.methods.read_through().map(|items| items.name.clone()),
            update_style: self.update_style(),
            constants,
            timeouts,
            hooks: entry.hooks.clone().map(|file| Hooks { file, services }),
            data_source: None,
        }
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

    fn top_level(&self, create: &'a Method, object: &'a Message) -> Sides<'a> {
        let api = self.ground.api;
        let is_id = |slot: &Slot| self.methods.id_fields.iter().any(|id| id.name == slot.path);
        let mut update = self
            .methods
            .update
            .map(|update| self.unwrapped(api.message(&update.request), object))
            .unwrap_or_default();
        update.retain(|slot| !is_id(slot) && slot.field.ty != Type::Paths);
        let mut create = self.unwrapped(api.message(&create.request), object);
        // A body member that repeats a path parameter gets that one's value, unless an update renames.
        let repeats_id = |slot: &Slot| {
            self.methods.get.http.is_some()
                && self.methods.id_fields.iter().any(|id| slot.path.strip_prefix("new_") == Some(&id.name))
        };
        create.retain(|slot| !repeats_id(slot));
        let is_created_by_id =
            self.methods.id_fields.last().is_some_and(|own| self.is_in_create_path(&own.name));
        update.retain(|slot| {
            !repeats_id(slot)
                || (!is_created_by_id
                    && create.iter().any(|other| slot.path.strip_prefix("new_") == Some(&other.path)))
        });
        // An id that creation does not choose is not for an update to choose either.
        let own_holder = self.methods.id_fields.last().and_then(|own| self.methods.id_in_object(api, own));
        let holds_own_id = |slot: &Slot| own_holder.is_some_and(|holder| holder.name == slot.path);
        create.retain(|slot| !holds_own_id(slot) || !is_created_by_id || slot.field.required);
        update.retain(|slot| !holds_own_id(slot) || create.iter().any(holds_own_id));
        let is_whole_id = |slot: &Slot| matches!(self.methods.id_fields[..], [only] if self.methods.id_in_object(api, only).is_some_and(|holder| holder.name == slot.path));
        let mut read = Slot::all_of(object);
        read.retain(|slot| slot.path != "id" || !is_whole_id(slot));
        Sides { create, update, read }
    }

    pub fn is_in_create_path(&self, field: &str) -> bool {
        self.methods
            .create
            .and_then(|create| create.http.as_ref())
            .is_some_and(|http| http.path_fields().any(|name| name == field))
    }

    /// A request's fields, with a message that only wraps the object's own fields opened out.
    fn unwrapped(&self, request: &'a Message, object: &Message) -> Vec<Slot<'a>> {
        let is_in_object = |name: &str| {
            object.field(&self.ground.conventions.plain_name(name)).or(object.field(name)).is_some()
        };
        let wrapped_by = |slot: &Slot<'a>| {
            let is_single = slot.field.collection == Collection::One && slot.choices.is_empty();
            let wrapper =
                self.ground.api.message_of(slot.field).filter(|_| is_single && !is_in_object(&slot.path))?;
            let known = wrapper.fields.iter().filter(|field| is_in_object(&field.name)).count();
            let is_id = |name: &str| self.methods.id_fields.iter().any(|id| id.name == name);
            let clashes = wrapper
                .fields
                .iter()
                .any(|field| request.field(&field.name).is_some() && !is_id(&field.name));
            (known > 0 && known * 2 >= wrapper.fields.len() && !clashes).then_some(wrapper)
        };
        let mut slots = Slot::all_of(request);
        let wrappers: Vec<_> = slots
            .iter()
            .enumerate()
            .filter_map(|(position, slot)| Some((position, wrapped_by(slot)?)))
            .collect();
        if let [(position, wrapper)] = wrappers[..] {
            let inner = Slot::within(wrapper, Some(&slots[position]))
                .into_iter()
                .filter(|inner| request.field(&inner.field.name).is_none());
            slots.splice(position..=position, inner.map(|inner| Slot { is_certain: true, ..inner }));
        }
        slots
    }

    /// An update that only clears still has to carry a wrapper that its request requires.
    fn required_wrappers(&self, update: &Method, object: &Message) -> Option<(MethodName, Value)> {
        let request = self.ground.api.message(&update.request);
        let slots = self.unwrapped(request, object);
        let wrappers = slots
            .iter()
            .filter_map(|slot| request.field(slot.path.split_once('.')?.0))
            .filter(|wrapper| wrapper.required);
        let empty = Value::object(wrappers.map(|wrapper| (wrapper.name.as_str(), Value::empty_object())));
        (!empty.is_empty()).then(|| (update.full_name(), empty))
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

    fn id_attributes(&mut self, id: &[IdPart], others: &[Attribute]) -> Vec<Attribute> {
        let alias = self.entry.definition.id_alias.as_ref();
        let output = |name: &str, description: String, read: Source| Attribute {
            read,
            reasons: vec!["output: every resource has its id".to_owned()],
            ..Attribute::new(name, Mode::Output, Codec::Text, description)
        };
        let mut made = vec![output("id", format!("The id of the {}.", self.noun()), Source::Code)];
        let renames =
            |name: &&String| others.iter().any(|other| other.name == **name && other.on_change.is_in_place());
        made[0].follows =
            id.iter().filter_map(|part| part.argument.as_ref()).filter(renames).cloned().collect();
        if let Some(alias) = alias {
            let in_object =
                self.methods.id_fields.last().and_then(|id| self.methods.id_in_object(self.ground.api, id));
            match in_object.filter(|_| {
                is_identifier(&alias.value)
                    && made.iter().chain(others).all(|other| other.name != alias.value)
            }) {
                Some(field) => made.push(output(
                    &alias.value,
                    "The same as `id`.".to_owned(),
                    Source::Reply(field.name.clone()),
                )),
                None => drop(self.problems.error(
                    &self.entry.file.of(alias),
                    "`id_alias` needs a new attribute name, and a reply with an id",
                )),
            }
        }
        made
    }

    fn id_parts(&mut self, create: &Method, attributes: &mut [Attribute]) -> Vec<IdPart> {
        let api = self.ground.api;
        let metadata = api.message(
            create.operation.as_ref().and_then(|operation| operation.metadata.as_deref()).unwrap_or_default(),
        );
        let mut parts = Vec::new();
        for field in self.methods.id_fields.clone() {
            let in_object = self.methods.id_in_object(api, field).map(|field| field.name.clone());
            let is_in_path = self.is_in_create_path(&field.name);
            let sets_it = |attribute: &&mut Attribute| {
                let reads_it = in_object.clone().map(Source::Reply).as_ref() == Some(&attribute.read);
                // A namesake alone proves nothing: creating an image takes the `image_id` of another.
                let is_namesake =
                    attribute.create.as_ref() == Some(&field.name) && (is_in_path || in_object.is_none());
                is_namesake || (reads_it && !is_in_path && attribute.create.is_some())
            };
            let argument = attributes.iter_mut().find(sets_it).map(|attribute| {
                if attribute.read == Source::Nowhere {
                    attribute.read = Source::Code;
                    attribute.reasons.retain(|reason| !reason.starts_with("input only"));
                }
                attribute.name.clone()
            });
            let is_located = create.http.as_ref().is_some_and(|http| http.has_location && http.status != 202)
                && self.methods.id_fields.last() == Some(&field);
            let is_in_result = is_located
                || in_object.as_ref().is_some_and(|holder| {
                    api.message(create.result().unwrap_or_default()).field(holder).is_some()
                });
            if metadata.field(&field.name).is_none() && argument.is_none() && !is_in_result {
                self.problems.error(
                    &self.at(),
                    format!("nothing that Create takes or gives holds `{}`, which Get needs", field.name),
                );
            }
            parts.push(IdPart {
                field: field.name.clone(),
                numeric: matches!(field.ty, Type::Integer { .. }),
                in_object,
                argument,
            });
        }
        parts
    }

    fn constants(&mut self) -> Vec<(MethodName, Value)> {
        let (entry, mut found) = (self.entry, Vec::new());
        for (name, fields) in &entry.definition.constants {
            let Some(method) = self.method(&name.value, &entry.file.of(name)) else { continue };
            let request = self.ground.api.message(&method.request);
            for field in fields.keys().filter(|field| request.field(&field.value).is_none()) {
                let message = format!("the request of {} has no field `{}`", method.name, field.value);
                self.problems
                    .error(&entry.file.of(field), message)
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
        for id in &self.methods.id_fields {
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
        if conventions.operations.is_none() && create.is_some_and(|create| create.operation.is_some()) {
            self.problems
                .error(&at, "Create starts an operation, but `api.operations` in cloud.yaml is not set");
        }
        let service = &self.entry.definition.api.value;
        if conventions
            .discovery
            .as_ref()
            .is_some_and(|discovery| get.http.is_none() && discovery.id_of(service).is_none())
        {
            self.problems
                .error(&at, format!("`api.discovery.ids` in cloud.yaml has no endpoint id for {service}"));
        }
    }
}
