//! Recognises a service that keeps objects of one kind, by its standard methods.

use provgen_core::Collection;

use crate::{Api, Field, Method, Service, Type};

#[derive(Clone, Debug)]
pub struct ObjectMethods<'a> {
    pub get: &'a Method,
    pub create: Option<&'a Method>,
    pub update: Option<&'a Method>,
    pub delete: Option<&'a Method>,
    /// The method, and the field of its reply that holds the objects.
    pub list: Option<(&'a Method, &'a Field)>,
    /// The request fields that together pick one object, parents first.
    pub id_fields: Vec<&'a Field>,
}

impl<'a> ObjectMethods<'a> {
    pub fn of(api: &'a Api, service: &'a Service) -> Option<Self> {
        let get = service.method("Get")?;
        let delete = service.method("Delete");
        let picks_object = |field: &&Field| {
            let needed = match delete {
                Some(delete) => api.message(&delete.request).field(&field.name).is_some(),
                None => field.required,
            };
            needed
                && field.collection == Collection::One
                && matches!(field.ty, Type::Text | Type::Integer { .. })
        };
        let request = api.message(&get.request);
        let mut id_fields: Vec<&Field> = request.fields.iter().filter(picks_object).collect();
        if id_fields.is_empty() {
            id_fields.push(request.fields.first()?);
        }
        let list = service.method("List").and_then(|list| {
            let holds_objects = |field: &&Field| {
                field.collection == Collection::List && field.message_name() == Some(&get.reply)
            };
            Some((list, api.message(&list.reply).fields.iter().find(holds_objects)?))
        });
        Some(Self {
            get,
            create: service.method("Create"),
            update: service.method("Update"),
            delete,
            list,
            id_fields,
        })
    }

    /// The field of the object that holds the value of an id field: `user_name` is in `name`.
    pub fn id_in_object(&self, api: &'a Api, id_field: &Field) -> Option<&'a Field> {
        let object = api.message(&self.get.reply);
        let is_own = self.id_fields.last().is_some_and(|last| last.name == id_field.name);
        let ending = id_field.name.rsplit('_').next().filter(|_| is_own);
        ending.and_then(|ending| object.field(ending)).or_else(|| object.field(&id_field.name))
    }
}
