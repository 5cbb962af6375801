//! The methods whose meaning follows from their name and shape.

use provgen_core::Value;
use provgen_model::{Field, Method, ObjectMethods, Type, short_name};
use tonic::Status;

use crate::hooks::Result;
use crate::operations::Completion;
use crate::store::Store;

const STATUS: &str = "status";
const WHILE_CREATING: &[&str] = &["CREATING", "PROVISIONING"];
const WHILE_DELETING: &[&str] = &["DELETING"];
pub(crate) const WHEN_READY: &[&str] = &["READY", "ACTIVE", "RUNNING"];
pub(crate) const WHEN_FAILED: &[&str] = &["ERROR"];

impl Store {
    /// Get, List, Create, Update, Delete, a move, or a list of another service's objects.
    pub fn standard(&mut self, method: &Method, request: &Value) -> Result<Value> {
        let (api, service) = (self.api(), method.service.as_str());
        let unknown =
            || Status::unimplemented(format!("the emulator does not know what {} does", method.full_name()));
        let methods = self.methods_of(service).ok_or_else(unknown)?;
        let (id, takes) = (id_in(&methods, request), api.message(&method.request));
        let destination = takes
            .fields
            .iter()
            .find_map(|field| Some((field, self.emulation.conventions.moved_field(&field.name)?)));
        match (method.name.as_str(), destination) {
            ("Get", _) => self.object(service, &id).cloned(),
            ("Create", _) => self.create(service, request),
            ("Update", _) => self.update(&methods, method, request),
            ("Delete", _) => {
                let object = self.object(service, &id)?.clone();
                self.check_unused(&id)?;
                self.set_status(service, &id, WHILE_DELETING);
                self.complete_later(Completion::Remove { service: service.to_owned(), id });
                Ok(object)
            }
            (_, Some((field, moved))) => {
                self.check_references(request)?;
                let object = self.object(service, &id)?.clone().with(moved, request.get(&field.name));
                self.replace(&methods, &id, object)
            }
            _ => {
                let listed = api
                    .message(&method.reply)
                    .fields
                    .iter()
                    .find_map(|field| Some((field, self.keeper_of(field, service)?)));
                let (items, keeper) = listed.filter(|_| !method.mutating).ok_or_else(unknown)?;
                if keeper != service {
                    self.object(service, &id)?;
                }
                self.list(method, request, keeper, items)
            }
        }
    }

    pub(crate) fn methods_of(&self, service: &str) -> Option<ObjectMethods<'static>> {
        ObjectMethods::of(self.api(), self.api().services.get(service)?)
    }

    /// The service, of the same package, that keeps the objects which a field lists.
    fn keeper_of(&self, items: &Field, near: &str) -> Option<&'static str> {
        let package = near.trim_end_matches(short_name(near));
        let keeps = |service: &&String| {
            self.methods_of(service).is_some_and(|methods| items.message_name() == Some(&methods.get.reply))
        };
        let neighbours = self.api().services.keys().filter(|service| service.starts_with(package));
        let own = self.api().services.get_key_value(near).map(|(name, _)| name);
        own.into_iter()
            .chain(neighbours)
            .find(keeps)
            .map(String::as_str)
            .filter(|_| items.collection == provgen_core::Collection::List)
    }

    /// Makes an object from a create request. It is ready once the call at hand has finished.
    pub fn create(&mut self, service: &str, request: &Value) -> Result<Value> {
        let found = self.methods_of(service).and_then(|methods| Some((methods.create?, methods)));
        let (create, methods) =
            found.ok_or_else(|| Status::unimplemented(format!("{service} makes no objects")))?;
        let (api, shape) = (self.api(), self.api().message(&methods.get.reply));
        self.check_references(request)?;
        let mut object = Value::empty_object();
        self.write_all(api.message(&create.request), request, shape, &mut object, true);
        let mut picked = Value::empty_object();
        for field in &methods.id_fields {
            let holder = methods.id_in_object(api, field);
            let given = holder.map_or(request.get(&field.name), |holder| object.get(&holder.name));
            let part =
                Some(given).filter(|part| !part.is_null()).cloned().unwrap_or_else(|| match field.ty {
                    Type::Text => self.new_id().into(),
                    _ => i64::from(self.next_serial()).into(),
                });
            holder.into_iter().for_each(|holder| object.set(&holder.name, &part));
            picked.set(&field.name, part);
        }
        let id = id_in(&methods, &picked);
        if self.find(service, &id).is_some() {
            return Err(Status::already_exists(format!("{id} already exists")));
        }
        if shape.field("created_at").is_some_and(|field| field.ty == Type::Instant) {
            object.set("created_at", self.now());
        }
        self.replace(&methods, &id, object)?;
        self.set_status(service, &id, WHILE_CREATING);
        self.complete_later(Completion::Ready { service: service.to_owned(), id: id.clone(), picked });
        self.object(service, &id).cloned()
    }

    fn update(&mut self, methods: &ObjectMethods, method: &Method, request: &Value) -> Result<Value> {
        let id = id_in(methods, request);
        let before = self.object(&methods.get.service, &id)?.clone();
        self.check_references(request)?;
        let mut object = self.updated(before, &methods.get.reply, method, request)?;
        for field in &methods.id_fields {
            methods
                .id_in_object(self.api(), field)
                .into_iter()
                .for_each(|holder| object.set(&holder.name, request.get(&field.name)));
        }
        self.replace(methods, &id, object)
    }

    /// Stores an object, unless a sibling has a value that must be its alone.
    fn replace(&mut self, methods: &ObjectMethods, id: &str, object: Value) -> Result<Value> {
        let (api, service) = (self.api(), &methods.get.service);
        let parent = methods
            .list
            .and_then(|(list, _)| api.message(&list.request).fields.first())
            .map_or("", |field| &field.name);
        let distinct = methods
            .create
            .iter()
            .flat_map(|create| &api.message(&create.request).fields)
            .filter(|field| field.distinct);
        for Field { name, .. } in distinct.filter(|field| !object.get(&field.name).is_empty()) {
            let mut others =
                self.objects.get(service).into_iter().flatten().filter(|(other_id, _)| *other_id != id);
            if others.any(|(_, other)| {
                other.get(name) == object.get(name) && other.get(parent) == object.get(parent)
            }) {
                return Err(Status::already_exists(format!(
                    "one with the {name} {} already exists",
                    object.get(name)
                )));
            }
        }
        self.insert(service, id, object.clone());
        Ok(object)
    }

    /// Sets the first of the states that the object's `status` can have.
    pub(crate) fn set_status(&mut self, service: &str, id: &str, states: &[&str]) {
        let api = self.api();
        let field =
            self.methods_of(service).and_then(|methods| api.message(&methods.get.reply).field(STATUS));
        let Some(Type::Enum(listing)) = field.map(|field| &field.ty) else { return };
        let is_listed = |state: &&&str| {
            api.enums
                .get(listing)
                .is_some_and(|listing| listing.values.iter().any(|value| value.name == **state))
        };
        if let Some((state, object)) = states.iter().find(is_listed).zip(self.find(service, id)) {
            object.set(STATUS, *state);
        }
    }
}

pub(crate) fn id_in(methods: &ObjectMethods, request: &Value) -> String {
    let part = |field: &&Field| match request.get(&field.name) {
        Value::Number(number) => number.to_string(),
        other => other.text().to_owned(),
    };
    methods.id_fields.iter().map(part).collect::<Vec<_>>().join(":")
}
