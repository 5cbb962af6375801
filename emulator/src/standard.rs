//! The methods whose meaning follows from their name and shape.

use provgen_core::Value;
use provgen_model::{Field, Method, ObjectMethods, Role, Type, short_name};
use tonic::Status;

use crate::hooks::Result;
use crate::operations::Completion;
use crate::status::{WHILE_CREATING, WHILE_DELETING};
use crate::store::Store;

const CREATION_TIMES: [&str; 4] = ["created_at", "createdAt", "created", "creationTimestamp"];
/// Holds the path parameters that an object was made under, which it may have no field for.
pub(crate) const SCOPE_MEMBER: &str = "$scope";

impl Store {
    /// Get, List, Create, Update, Delete, a move, or a list of another service's objects.
    pub fn standard(&mut self, method: &Method, request: &Value) -> Result<Value> {
        let (api, service) = (self.api(), method.service.as_str());
        let unknown =
            || Status::unimplemented(format!("the emulator does not know what {} does", method.full_name()));
        if method.role.is_none() && method.transcoding().is_some() {
            return self.answer_custom(method, request)?.ok_or_else(unknown);
        }
        if method.role.is_none()
            && let Some(http) = &method.http
        {
            return self.answer_at_subpath(method, http, request)?.ok_or_else(unknown);
        }
        let methods = self.methods_of(service).ok_or_else(unknown)?;
        let (id, takes) = (id_in(&methods, request), api.message(&method.request));
        let destination = takes
            .fields
            .iter()
            .find_map(|field| Some((field, self.emulation.conventions.moved_field(&field.name)?)));
        match (method.role, destination) {
            (Some(Role::Get), _) => self.object(service, &id).cloned(),
            (Some(Role::Create), _) => self.create_by(method, &methods, request),
            (Some(Role::Update), _) => self.update(&methods, method, request),
            (Some(Role::Delete), _) => {
                let object = self.object(service, &id)?.clone();
                self.check_unused(&id)?;
                self.check_childless(method, request, &id)?;
                self.set_status(service, &id, WHILE_DELETING);
                self.complete_later(Completion::Remove { service: service.to_owned(), id });
                Ok(object)
            }
            (_, Some((field, moved))) => {
                self.check_references(request)?;
                let object = self.object(service, &id)?.clone().with(moved, request.get(&field.name));
                self.replace(&methods, &id, object)
            }
            (Some(Role::List), _)
                if methods.list.is_none()
                    && let Some(items) = api
                        .listed_in(method, None)
                        .filter(|items| self.keeper_of(items, service).is_none()) =>
            {
                self.list_summaries(method, request, items)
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

    /// Like [`Store::standard`], and then changes the stored object that the method made or picked.
    pub fn standard_then(
        &mut self,
        method: &Method,
        request: &Value,
        amend: impl FnOnce(&mut Self, &mut Value) -> Result<()>,
    ) -> Result<Value> {
        let answer = self.standard(method, request)?;
        let (id, stored) = self
            .picked_by(method, &self.subject(method, request))
            .map(|(id, object)| (id, object.clone()))?;
        let mut amended = stored.clone();
        amend(self, &mut amended)?;
        self.insert(&method.service, &id, amended.clone());
        // What only this reply shows, such as a new secret, stays in it.
        Ok(answer
            .entries()
            .filter(|(name, _)| stored.get(name).is_null() && method.role == Some(Role::Create))
            .fold(
                amended,
                |reply, (name, value)| {
                    if reply.get(name).is_null() { reply.with(name, value) } else { reply }
                },
            ))
    }

    /// Does what the named method would, as `<document>.<Method>`, on behalf of another.
    pub fn perform(&mut self, method: &str, request: &Value) -> Result<Value> {
        self.standard(self.method(method)?, request)
    }

    /// The stored object that the named method would act on, given a request with these fields.
    pub fn picked(&mut self, method: &str, fields: &Value) -> Result<&mut Value> {
        Ok(self.picked_by(self.method(method)?, fields)?.1)
    }

    /// Every stored object of the named method's kind.
    pub fn all_of(&self, method: &str) -> Result<Vec<Value>> {
        Ok(self.all(&self.method(method)?.service).cloned().collect())
    }

    fn method(&self, name: &str) -> Result<&'static Method> {
        self.api()
            .find_method(name)
            .ok_or_else(|| Status::internal(format!("a hook names {name}, which the API lacks")))
    }

    fn picked_by(&mut self, method: &Method, fields: &Value) -> Result<(String, &mut Value)> {
        let methods = self
            .methods_of(&method.service)
            .ok_or_else(|| Status::internal(format!("{} keeps no objects", method.service)))?;
        let id = id_in(&methods, fields);
        self.object(&method.service, &id).map(|object| (id, object))
    }

    pub(crate) fn methods_of(&self, service: &str) -> Option<ObjectMethods<'static>> {
        ObjectMethods::of(self.api(), self.api().services.get(service)?)
    }

    /// The service, of the same package, that keeps the objects which a field lists.
    pub(crate) fn keeper_of(&self, items: &Field, near: &str) -> Option<&'static str> {
        let package = if near.starts_with('/') {
            "/"
        } else if self.pattern_of(near).is_some() {
            near
        } else {
            near.trim_end_matches(short_name(near))
        };
        let keeps = |service: &&String| {
            self.methods_of(service).is_some_and(|methods| items.message_name() == Some(methods.object))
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
        self.create_by(create, &methods, request)
    }

    /// Like [`Store::create`], by a method of another service that takes the new object's ancestors.
    pub fn create_through(&mut self, method: &Method, service: &str, request: &Value) -> Result<Value> {
        let methods = self
            .methods_of(service)
            .ok_or_else(|| Status::internal(format!("{service} keeps no objects")))?;
        self.create_by(method, &methods, request)
    }

    fn create_by(&mut self, create: &Method, methods: &ObjectMethods, request: &Value) -> Result<Value> {
        let (api, shape, service) =
            (self.api(), self.api().message(methods.object), methods.get.service.as_str());
        self.check_references(request)?;
        let in_path = || create.http.iter().flat_map(|http| http.path_fields());
        let mut object = Value::object([(
            SCOPE_MEMBER,
            Value::object(in_path().map(|name| (name, request.get(name).clone()))),
        )]);
        self.write_all(api.message(&create.request), request, shape, &mut object, true);
        let mut picked = Value::empty_object();
        for field in &methods.id_fields {
            let holder = methods.id_in_object(api, field);
            let holder = holder.as_ref();
            let in_body = holder.filter(|_| in_path().all(|name| name != field.name));
            let in_body = in_body.filter(|_| create.transcoding().is_none());
            let given = in_body.map_or(request.get(&field.name), |holder| object.at(&holder.name));
            let part =
                Some(given).filter(|part| !part.is_null()).cloned().unwrap_or_else(|| match field.ty {
                    Type::Text if holder.is_none_or(|holder| holder.ty == Type::Text) => {
                        (request.get("generateName").text().to_owned() + &self.new_id()).into()
                    }
                    _ => i64::from(self.next_serial()).into(),
                });
            holder.into_iter().for_each(|holder| *object.slot_at(&holder.name) = part.clone());
            picked.set(&field.name, part);
        }
        let id = id_in(methods, &picked);
        if self.find(service, &id).is_some() {
            return Err(Status::already_exists(format!("{id} already exists")));
        }
        self.christen(methods, &picked, &mut object)?;
        for field in CREATION_TIMES
            .iter()
            .filter_map(|name| shape.field(name))
            .filter(|field| field.ty == Type::Instant)
        {
            if object.get(&field.name).is_null() {
                object.set(&field.name, self.now());
            }
        }
        self.replace(methods, &id, object)?;
        self.set_status(service, &id, WHILE_CREATING);
        self.complete_later(Completion::Ready { service: service.to_owned(), id: id.clone(), picked });
        let mut made = self.object(service, &id)?.clone();
        // A secret that the server chooses is shown this once.
        for secret in shape.fields.iter().filter(|field| field.secret && field.output_only) {
            made.set(&secret.name, self.new_id());
        }
        Ok(made)
    }

    fn update(&mut self, methods: &ObjectMethods, method: &Method, request: &Value) -> Result<Value> {
        let id = id_in(methods, request);
        let before = self.object(&methods.get.service, &id)?.clone();
        self.check_references(request)?;
        if method.transcoding().is_some() {
            self.check_update(method, request, &before)?;
            let mut object = self.updated(before, methods.object, method, request)?;
            self.mark_version(methods, &mut object);
            return self.replace(methods, &id, object);
        }
        let mut object = self.updated(before, methods.object, method, request)?;
        let mut picked = request.clone();
        for field in &methods.id_fields {
            let Some(holder) = methods.id_in_object(self.api(), field) else { continue };
            let in_body = [format!("new_{}", holder.name), holder.name.clone()]
                .into_iter()
                .find(|name| *name != field.name && !request.get(name).is_null());
            // Over HTTP, a name in the body is the object's new one.
            in_body
                .filter(|_| method.http.is_some())
                .into_iter()
                .for_each(|name| picked.set(&field.name, request.get(&name)));
            *object.slot_at(&holder.name) = picked.get(&field.name).clone();
        }
        let new_id = id_in(methods, &picked);
        if new_id != id && self.find(&method.service, &new_id).is_some() {
            return Err(Status::already_exists(format!("{new_id} already exists")));
        }
        let updated = self.replace(methods, &new_id, object)?;
        if new_id != id {
            self.remove(&method.service, &id);
        }
        Ok(updated)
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
}

pub(crate) fn id_in(methods: &ObjectMethods, request: &Value) -> String {
    methods.id_fields.iter().map(|field| request.get(&field.name).bare()).collect::<Vec<_>>().join(":")
}
