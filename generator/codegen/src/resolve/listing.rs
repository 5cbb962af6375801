//! Derives the list resource that finds all of a resource's objects in one place.

use heck::ToSnakeCase;
use provgen_core::{Codec, Collection, Mode};
use provgen_model::{Field, Method, Pages, Role, Type};

use super::context::Context;
use crate::model::{Attribute, Item, Listing, Resource, Source};
use crate::prose;

impl<'a> Context<'a> {
    /// None if the list needs more than plain values, or does not tell which objects it gives.
    pub fn listing(&self, resource: &Resource) -> Option<Listing> {
        if self.entry.definition.list_resource == Some(false) {
            return None;
        }
        let (api, (method, items)) =
            (self.ground.api, self.methods.list.or_else(|| self.list_of_summaries())?);
        let (name, pages) = (method.full_name(), Pages::of(api, self.ground.conventions, method));
        let is_settled = |field: &Field| {
            let constants = resource.constants.iter().filter(|(taker, _)| *taker == name);
            pages.uses(&field.name)
                || self.ground.conventions.read_parameters.contains_key(&field.name)
                || constants
                    .map(|(_, fields)| fields.get(&field.name))
                    .any(|it| !it.is_null() && *it != "".into())
        };
        let mut arguments = Vec::new();
        for field in api.message(&method.request).fields.iter().filter(|field| !is_settled(field)) {
            match self.place_argument(resource, field, method.http.is_some()) {
                Some(argument) => arguments.push(argument),
                None if field.required => return None,
                None => {}
            }
        }
        if arguments.is_empty() {
            // The list takes one of several places, or has one of its own by default.
            let fields = api.message(&method.request).fields.iter().filter(|field| !is_settled(field));
            arguments.extend(fields.filter_map(|field| self.optional_place(field)));
        }
        let is_asked = |field: &String| arguments.iter().any(|it| it.create.as_ref() == Some(field));
        let is_in_item =
            |path: &String| api.message_of(items).is_some_and(|item| api.field_at(item, path).is_some());
        let tells_ids = resource
            .id
            .iter()
            .all(|part| part.in_object.as_ref().is_some_and(is_in_item) || is_asked(&part.field));
        tells_ids.then(|| Listing { arguments, method: name, items: items.name.clone() })
    }

    /// A List whose items are another message than Get gives. Their ids are all that a listing needs.
    fn list_of_summaries(&self) -> Option<(&'a Method, &'a Field)> {
        let definition = &self.entry.definition;
        let list = self.service.methods.iter().find(|method| method.role == Some(Role::List));
        let list = list.filter(|_| definition.list.is_none() && definition.get.is_none())?;
        Some((list, self.ground.api.listed_in(list, None)?))
    }

    fn optional_place(&self, field: &Field) -> Option<Attribute> {
        let name = field.name.to_snake_case();
        let is_reference =
            name.ends_with("_id") && field.ty == Type::Text && field.collection == Collection::One;
        (is_reference && !field.deprecated).then(|| Attribute {
            create: Some(field.name.clone()),
            read: Source::Code,
            fallback: self.provider_scope(&name),
            ..Attribute::new(&name, Mode::Owned, Codec::Text, describe(&name))
        })
    }

    /// The argument for a request field, if that says where to look.
    fn place_argument(&self, resource: &Resource, field: &Field, is_over_http: bool) -> Option<Attribute> {
        let codec = match field.ty {
            _ if field.collection != Collection::One => return None,
            Type::Text | Type::Enum(_) => Codec::Text,
            Type::Bool if field.required => return Some(flag(field)),
            Type::Integer { .. } => Codec::Integer { bits: 64, signed: true },
            _ => return None,
        };
        let parent = resource.id.iter().rev().skip(1).find(|part| part.field == field.name);
        let setter = resource.attributes.iter().filter(|it| it.codec().is_some()).find(|it| {
            match parent.and_then(|parent| parent.argument.as_ref()) {
                Some(argument) => it.name == *argument,
                None => it.create.as_ref() == Some(&field.name),
            }
        });
        let fallback = setter
            .and_then(|it| it.fallback.clone())
            .or_else(|| self.provider_scope(&field.name).filter(|_| field.required || setter.is_some()));
        let is_container = setter.is_some_and(|it| it.needed && it.name.ends_with("_id"));
        let needed = field.required || parent.is_some() || (is_container && !is_over_http);
        if !needed && !is_container && fallback.is_none() {
            return None;
        }
        let (default, placing) =
            setter.map(|it| (it.default.clone(), it.placing.clone())).unwrap_or_default();
        let default = default.filter(|_| needed);
        // A parent's whole name tells where its own parents are.
        let is_in_name =
            resource.pattern.is_some() && resource.id.iter().rev().skip(2).any(|it| it.field == field.name);
        let mode = if needed && !is_in_name && fallback.is_none() && default.is_none() {
            Mode::Required
        } else {
            Mode::Owned
        };
        let name = setter.map_or_else(|| field.name.to_snake_case(), |it| it.name.clone());
        Some(Attribute {
            item: setter.map_or(Item::Scalar(codec), |it| it.item.clone()),
            create: Some(field.name.clone()),
            read: Source::Code,
            needed,
            default,
            fallback,
            placing,
            ..Attribute::new(&name, mode, Codec::Text, describe(&name))
        })
    }
}

fn describe(name: &str) -> String {
    format!("Lists those with this {}.", prose::code(name))
}

/// Such a flag asks for unusual objects, as deleted ones.
fn flag(field: &Field) -> Attribute {
    let description = format!("The list's {} flag.", prose::code(&field.name));
    Attribute {
        create: Some(field.name.clone()),
        read: Source::Code,
        nullable: true,
        default: Some(false.into()),
        ..Attribute::new(&field.name.to_snake_case(), Mode::Owned, Codec::Bool, description)
    }
}
