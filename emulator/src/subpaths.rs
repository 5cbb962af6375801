//! HTTP methods with no role, whose meaning follows from their path: `PUT /groups/{id}/members`.

use provgen_core::{Value, split_template};
use provgen_model::{Http, Method, ObjectMethods, Role};

use crate::hooks::Result;
use crate::standard::{SCOPE_MEMBER, id_in};
use crate::store::Store;

impl Store {
    /// Gives nothing if the method's meaning cannot be told.
    pub(crate) fn answer_at_subpath(
        &mut self,
        method: &Method,
        http: &Http,
        request: &Value,
    ) -> Result<Option<Value>> {
        let owner = self.owner_of(http, request);
        if let Some((methods, id)) = &owner {
            self.object(&methods.get.service, id)?;
        }
        if !method.mutating {
            return self.read_subpath(method, http, request);
        }
        self.check_references(request)?;
        let reader = self.reader_of(http).filter(|_| matches!(http.verb.as_str(), "PUT" | "PATCH"));
        let api = self.api();
        let of_owner = owner
            .map(|(methods, id)| self.write_to_owner(method, http, request, &methods, &id))
            .transpose()?
            .flatten();
        match reader {
            Some(reader)
                if let Some(methods) = self.methods_of(&reader.service).filter(|_| reader.role.is_some()) =>
            {
                Ok(self.replace_items(method, http, request, &methods).or(of_owner))
            }
            Some(reader) => {
                let document = self.note(&address_of(http, request)).clone();
                let mut document =
                    if http.verb == "PUT" || document.is_null() { Value::empty_object() } else { document };
                document = self.updated(document, &reader.reply, method, request)?;
                *self.note(&address_of(http, request)) = document.clone();
                Ok(Some(if api.message(&method.reply).field("id").is_some() {
                    of_owner.unwrap_or(document)
                } else {
                    document
                }))
            }
            None => Ok(of_owner),
        }
    }

    /// A list of objects that are kept elsewhere, or else what was last put at this address.
    fn read_subpath(&mut self, method: &Method, http: &Http, request: &Value) -> Result<Option<Value>> {
        let items = self.api().items_of(method, &self.emulation.conventions);
        if let Some((items, keeper)) =
            items.and_then(|items| Some((items, self.keeper_of(items, &method.service)?)))
        {
            return self.list(method, request, keeper, items).map(Some);
        }
        let is_written =
            self.http_methods().any(|(_, other)| other.verb != "GET" && shape_of(other) == shape_of(http));
        let document = self.note(&address_of(http, request)).clone();
        match items {
            _ if !is_written => Ok(None),
            Some(items) if self.is_paged(method) => {
                self.page(method, request, &items.name, document.get(&items.name).items().iter()).map(Some)
            }
            _ => Ok(Some(if document.is_null() { Value::empty_object() } else { document })),
        }
    }

    fn is_paged(&self, method: &Method) -> bool {
        provgen_model::Pages::of(self.api(), &self.emulation.conventions, method).style.is_some()
    }

    /// Writes the members that the object has too, or else the body as the member that the path ends in.
    fn write_to_owner(
        &mut self,
        method: &Method,
        http: &Http,
        request: &Value,
        methods: &ObjectMethods,
        id: &str,
    ) -> Result<Option<Value>> {
        let (api, service) = (self.api(), &methods.get.service);
        let (takes, shape, before) =
            (api.message(&method.request), api.message(methods.object), self.object(service, id)?.clone());
        let ending = http.path.rsplit('/').next().unwrap_or_default().replace(['-', '_'], "");
        let named = shape.fields.iter().find(|field| {
            field.name.replace('_', "").eq_ignore_ascii_case(&ending)
                && field.message_name() == Some(&method.reply)
        });
        let mut in_body =
            takes.fields.iter().filter(|field| http.path_fields().all(|name| name != field.name));
        let (object, answer) = match named {
            Some(member) => {
                let inner = self.convert(request, &method.request, &method.reply);
                (before.with(&member.name, &inner), inner)
            }
            None if http.verb != "DELETE"
                && in_body.any(|field| self.counterpart(field, shape).is_some()) =>
            {
                let object = self.updated(before, methods.object, method, request)?;
                (object.clone(), object)
            }
            None => return Ok(None),
        };
        self.insert(service, id, object);
        Ok(Some(answer))
    }

    /// A PUT on a collection puts its list in the place of all the objects there.
    fn replace_items(
        &mut self,
        method: &Method,
        http: &Http,
        request: &Value,
        methods: &ObjectMethods,
    ) -> Option<Value> {
        let (api, service) = (self.api(), &methods.get.service);
        let list = api
            .message(&method.request)
            .fields
            .iter()
            .find(|field| field.collection == provgen_core::Collection::List)?;
        let (item_message, (own, parents)) = (list.message_name()?, methods.id_fields.split_last()?);
        let scope = Value::object(
            parents
                .iter()
                .map(|parent| parent.name.as_str())
                .zip(http.path_fields().map(|field| request.get(field).clone())),
        );
        self.objects
            .entry(service.clone())
            .or_default()
            .retain(|_, object| *object.get(SCOPE_MEMBER) != scope);
        // Objects are listed by id, so rising ids keep their order.
        let mut ids: Vec<String> = request.get(&list.name).items().iter().map(|_| self.new_id()).collect();
        ids.sort();
        let mut made = Value::List(Vec::new());
        for (item, id) in request.get(&list.name).items().iter().zip(ids) {
            let mut object = self.convert(item, item_message, methods.object).with(SCOPE_MEMBER, &scope);
            let picked = scope.clone().with(&own.name, id);
            for (field, holder) in
                methods.id_fields.iter().filter_map(|field| Some((field, methods.id_in_object(api, field)?)))
            {
                *object.slot_at(&holder.name) = picked.get(&field.name).clone();
            }
            self.insert(service, &id_in(methods, &picked), object.clone());
            made.push(object);
        }
        Some(Value::object([(list.name.as_str(), made)]))
    }

    /// The kind of object with the longest path that begins this one, and the id that the request gives it.
    fn owner_of(&self, http: &Http, request: &Value) -> Option<(ObjectMethods<'static>, String)> {
        let shape = shape_of(http);
        let above = self.http_methods().filter(|(method, other)| {
            matches!(method.role, Some(Role::Get | Role::Delete))
                && other.path.ends_with('}')
                && shape.starts_with(&shape_of(other))
        });
        let methods = self.methods_of(&above.max_by_key(|(_, other)| shape_of(other).len())?.0.service)?;
        let parts = http.path_fields().take(methods.id_fields.len()).map(|field| request.get(field).bare());
        let id = parts.collect::<Vec<_>>().join(":");
        Some((methods, id))
    }

    fn reader_of(&self, http: &Http) -> Option<&'static Method> {
        self.http_methods()
            .find(|(_, other)| other.verb == "GET" && shape_of(other) == shape_of(http))
            .map(|(method, _)| method)
    }

    fn http_methods(&self) -> impl Iterator<Item = (&'static Method, &'static Http)> {
        let methods = self.api().services.values().flat_map(|service| &service.methods);
        methods.filter_map(|method| Some((method, method.http.as_ref()?)))
    }
}

/// The path without the names of its parameters.
fn shape_of(http: &Http) -> String {
    filled(http, |_| "{}".to_owned())
}

fn address_of(http: &Http, request: &Value) -> String {
    filled(http, |field| request.get(field).bare())
}

fn filled(http: &Http, value_of: impl Fn(&str) -> String) -> String {
    let (start, parameters) = split_template(&http.path);
    parameters.fold(start.to_owned(), |path, (field, literal)| path + &value_of(field) + literal)
}
