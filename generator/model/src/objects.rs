//! Recognises a service that keeps objects of one kind, by the roles of its methods.

use provgen_core::Collection;

use crate::Pages;
use crate::{Api, Conventions, Field, Message, Method, Role, Service, Type};

/// Fields that identify an object whose path parameter has another name, most likely first.
const IDENTIFYING: [&str; 6] = ["id", "name", "username", "slug", "key", "uuid"];

#[derive(Clone, Debug)]
pub struct ObjectMethods<'a> {
    /// Reads one object or, if there is no such method, lists them.
    pub get: &'a Method,
    /// The name of the objects' message.
    pub object: &'a str,
    pub create: Option<&'a Method>,
    pub update: Option<&'a Method>,
    pub delete: Option<&'a Method>,
    /// The method, and the field of its reply that holds the objects.
    pub list: Option<(&'a Method, &'a Field)>,
    /// The request fields that together pick one object, parents first.
    pub id_fields: Vec<&'a Field>,
}

impl<'a> ObjectMethods<'a> {
    /// Where several methods have one role, the first stands for it.
    pub fn of(api: &'a Api, service: &'a Service) -> Option<Self> {
        let with_role = |role| service.methods.iter().find(|method| method.role == Some(role));
        Self::from_roles(api, with_role, None)
    }

    /// With no `id_fields`, the request that picks one object gives them.
    pub fn from_roles(
        api: &'a Api,
        with_role: impl Fn(Role) -> Option<&'a Method>,
        id_fields: Option<Vec<&'a Field>>,
    ) -> Option<Self> {
        let (read, update, delete) = (with_role(Role::Get), with_role(Role::Update), with_role(Role::Delete));
        let list = with_role(Role::List)
            .and_then(|list| Some((list, api.listed_in(list, read.map(|read| read.reply.as_str()))?)));
        let (get, object) = match (read, list) {
            (Some(read), _) => (read, read.reply.as_str()),
            (None, Some((list, items))) if list.http.is_some() || id_fields.is_some() => {
                (list, items.message_name()?)
            }
            (None, _) => return None,
        };
        let id_fields =
            id_fields.or_else(|| Some(picking_fields(api, read.or(delete).or(update)?, delete)))?;
        let create = with_role(Role::Create);
        (!id_fields.is_empty()).then_some(Self { get, object, create, update, delete, list, id_fields })
    }

    /// The field of the reply that holds the objects, if reading one takes a list.
    pub fn read_through(&self) -> Option<&'a Field> {
        self.list.filter(|(list, _)| std::ptr::eq(*list, self.get)).map(|(_, items)| items)
    }

    /// The field of the object that holds the value of an id field: `user_name` is in `name`.
    /// One that lies in an envelope is named by its dotted path.
    pub fn id_in_object(&self, api: &'a Api, id_field: &Field) -> Option<Field> {
        // A server may spell an ancestor otherwise, as by a number, so no reply says which it is.
        if self.get.transcoding().is_some() {
            let is_own = self.id_fields.last().is_some_and(|own| own.name == id_field.name);
            let field = api.message(self.object).field(&id_field.name);
            return field.filter(|field| is_own && field.is_alike(id_field)).cloned();
        }
        // An item's namesake of the field that picks its parent may well name something else.
        if self.get.role == Some(Role::Get)
            && self.read_through().is_some()
            && api.message(&self.get.request).field(&id_field.name).is_some()
        {
            return None;
        }
        let in_envelope = |envelope: &Field| {
            let inner = api
                .message_of(envelope)
                .filter(|_| envelope.collection == Collection::One)?
                .field(&id_field.name)?;
            Some(Field { name: format!("{}.{}", envelope.name, inner.name), ..inner.clone() })
        };
        let is_own =
            self.get.http.is_some() && self.id_fields.last().is_some_and(|own| own.name == id_field.name);
        self.id_member(api, id_field)
            .cloned()
            .or_else(|| api.message(self.object).fields.iter().filter(|_| is_own).find_map(in_envelope))
    }

    fn id_member(&self, api: &'a Api, id_field: &Field) -> Option<&'a Field> {
        let is_scalar = |field: &&Field| {
            field.collection == Collection::One && matches!(field.ty, Type::Text | Type::Integer { .. })
        };
        let named = |name: &str| api.message(self.object).field(name).filter(is_scalar);
        if self.id_fields.last().is_none_or(|own| own.name != id_field.name) {
            return named(&id_field.name);
        }
        let ending =
            id_field.name.rfind(|letter: char| letter == '_' || letter == '-' || letter.is_uppercase());
        let ending = id_field.name[ending.unwrap_or(0)..].trim_start_matches(['_', '-']).to_lowercase();
        // A path names its member exactly if it can: `{user_name}` is not the `name` that is shown.
        let exact = named(&id_field.name);
        exact.filter(|_| self.get.http.is_some()).or_else(|| named(&ending)).or(exact).or_else(|| {
            let alike = IDENTIFYING
                .into_iter()
                .filter_map(named)
                .filter(|field| self.get.http.is_some() && field.is_alike(id_field));
            let is_chosen = |field: &&Field| {
                self.create.is_some_and(|create| api.message(&create.request).field(&field.name).is_some())
            };
            alike.min_by_key(|field| (field.name != "id", !is_chosen(field)))
        })
    }

    /// What joins the parts of an id.
    pub fn id_separator(&self) -> &'static str {
        if self.get.http.is_some() { "/" } else { ":" }
    }
}

fn picking_fields<'a>(api: &'a Api, picking: &Method, delete: Option<&Method>) -> Vec<&'a Field> {
    let request = api.message(&picking.request);
    if let Some(http) = &picking.http {
        return http.path_fields().filter_map(|name| request.field(name)).collect();
    }
    let picks_object = |field: &&Field| {
        let needed =
            delete.map_or(field.required, |delete| api.message(&delete.request).field(&field.name).is_some());
        needed && field.collection == Collection::One && matches!(field.ty, Type::Text | Type::Integer { .. })
    };
    let picked: Vec<&Field> = request.fields.iter().filter(picks_object).collect();
    if picked.is_empty() { request.fields.first().into_iter().collect() } else { picked }
}

impl Api {
    /// The field of a message that is the cloud's envelope, and what that holds.
    pub fn envelope_in<'a>(
        &'a self,
        message: &'a Message,
        conventions: &Conventions,
    ) -> Option<(&'a Field, &'a Message)> {
        let field = message
            .field(conventions.envelope.as_ref()?)
            .filter(|field| field.collection == Collection::One)?;
        Some((field, self.message_of(field)?))
    }
    /// The field of a reply that holds a list method's items. A reply with other things to say has none.
    pub fn items_of(&self, method: &Method, conventions: &Conventions) -> Option<&Field> {
        let is_list = Pages::of(self, conventions, method).style.is_some()
            || self.message(&method.reply).fields.len() == 1
            || method.role == Some(Role::List);
        self.listed_in(method, None).filter(|_| is_list && !method.mutating)
    }

    /// The field of a reply that lists messages: the named ones, if any are.
    pub fn listed_in(&self, method: &Method, message: Option<&str>) -> Option<&Field> {
        let lists = |field: &&Field| {
            field.collection == Collection::List
                && field.message_name().is_some_and(|name| message.is_none_or(|wanted| wanted == name))
        };
        // Beside the objects there may be a list of links or errors.
        let is_meant = |field: &&Field| {
            field.name == "items" || method.http.as_ref().is_some_and(|http| http.path.ends_with(&field.name))
        };
        self.message(&method.reply).fields.iter().filter(lists).min_by_key(|field| !is_meant(field))
    }
}
