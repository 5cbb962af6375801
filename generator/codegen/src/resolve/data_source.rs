//! Derives the data source that looks up one object of a resource's kind.

use heck::ToSnakeCase;
use provgen_core::{Codec, Collection, Mode, Syntax};
use provgen_model::{Field, Method, Type};

use super::context::Context;
use super::{IDENTIFIER_RULE, is_identifier};
use crate::definition::{FinderSettings, Name};
use crate::hooks::has_hook;
use crate::model::{Attribute, DataSource, Finder, IdPart, Item, Placing, Resource, Scope, Source};
use crate::prose;

const NAME: &str = "name";

impl<'a> Context<'a> {
    pub fn data_source(&mut self, resource: &Resource, extras: Vec<Attribute>) -> Option<DataSource> {
        let definition = &self.entry.definition;
        if definition.data_source == Some(false) {
            return None;
        }
        let own_argument =
            definition.lookup_id.as_ref().map(|name| name.value.as_str()).filter(|name| is_identifier(name));
        if let Some(name) = definition.lookup_id.as_ref().filter(|_| own_argument.is_none()) {
            self.problems.error(&self.entry.file.of(name), format!("the name {IDENTIFIER_RULE}"));
        }
        let is_own = |part: &IdPart| resource.id.last().is_some_and(|own| own.field == part.field);
        let argument_for =
            |part: &IdPart| match own_argument.filter(|_| is_own(part)).or(resource.holder_of(part)) {
                Some(holder) => holder.to_owned(),
                None if resource.short_id => "id".to_owned(),
                // `id` is the whole id, as text.
                None if part.field == "id" => format!("{}_id", self.entry.noun),
                None => part.field.to_snake_case(),
            };
        let id_arguments: Vec<String> = resource.id.iter().map(argument_for).collect();
        let by_name = self
            .finder_by_name(resource)
            .filter(|finder| !id_arguments.contains(&finder.argument) && resource.pattern.is_none());
        let declared = definition
            .find_by
            .iter()
            .filter_map(|(argument, settings)| self.declared_finder(resource, argument, settings));
        let finders: Vec<Finder> = by_name.into_iter().chain(declared).collect();

        let (arguments, own_outputs): (Vec<_>, Vec<_>) =
            extras.iter().cloned().partition(|extra| extra.mode.is_settable());
        let mut attributes = [outputs(&resource.attributes), outputs(&own_outputs)].concat();
        for argument in arguments {
            // One that has an output's name is filled in like it when left out.
            match attributes.iter_mut().find(|output| output.name == argument.name) {
                Some(output)
                    if output.codec().is_some()
                        && (output.collection, output.codec()) == (argument.collection, argument.codec()) =>
                {
                    output.mode = Mode::Kept
                }
                Some(output) => *output = argument,
                None => attributes.push(argument),
            }
        }
        let locality = attributes.iter().find_map(|attribute| match &attribute.placing {
            Some(Placing::Locality(pattern)) => Some(pattern.clone()),
            _ => None,
        });
        let noun = self.noun();
        for (name, part) in id_arguments.iter().zip(&resource.id) {
            let codec = if part.numeric { Codec::Integer { bits: 64, signed: true } } else { Codec::Text };
            let argument = make_argument(
                &mut attributes,
                name,
                codec,
                format!("Picks the {noun} by its {}.", prose::code(&part.field)),
            );
            argument.read = Source::Code;
            if argument.placing.is_none()
                && locality.is_some()
                && part.argument.is_none()
                && (part.field.ends_with("id") || part.in_object.as_deref() == Some("id"))
            {
                argument.placing = Some(self.reference(locality.clone()));
            }
        }
        for finder in &finders {
            make_argument(
                &mut attributes,
                &finder.argument,
                Codec::Text,
                format!("Finds the {noun} by its {}.", prose::code(&finder.field)),
            );
        }
        for (name, description) in
            scope_descriptions(&finders).into_iter().filter(|(name, _)| !id_arguments.contains(name))
        {
            make_argument(&mut attributes, &name, Codec::Text, description);
        }
        attributes.extend(resource.attributes.iter().filter_map(read_timeout));
        let ways: Vec<&str> = id_arguments
            .last()
            .into_iter()
            .chain(finders.iter().map(|finder| &finder.argument))
            .map(String::as_str)
            .collect();
        let description = match has_hook(self.entry.hooks.as_ref(), "find") {
            true => format!("Looks up the one {noun} that has all the given arguments."),
            false => format!("Looks up one {noun}, by exactly one of `{}`.", ways.join("`, `")),
        };
        let is_ephemeral = self.is_ephemeral(&attributes);
        Some(DataSource { description, attributes, extras, id_arguments, finders, is_ephemeral })
    }

    fn finder_by_name(&self, resource: &Resource) -> Option<Finder> {
        let in_envelope =
            self.ground.conventions.envelope.as_ref().map(|envelope| format!("{envelope}.{NAME}"));
        let is_name = |attribute: &&Attribute| {
            attribute.name == NAME
                || matches!(&attribute.read, Source::Reply(path) if path == NAME || Some(path) == in_envelope.as_ref())
        };
        resource
            .attributes
            .iter()
            .filter(is_name)
            .find_map(|attribute| self.finder_in_list(resource, attribute))
    }

    fn finder_in_list(&self, resource: &Resource, attribute: &Attribute) -> Option<Finder> {
        let (api, paging) = (self.ground.api, &self.ground.conventions.paging);
        let (list, items) = self.methods.list.filter(|_| {
            attribute.codec() == Some(&Codec::Text)
                && attribute.collection == Collection::One
                && attribute.join.is_none()
        })?;
        let Source::Reply(field) = attribute.read.clone() else { return None };
        let (argument, scope) = (attribute.name.clone(), self.scope(resource, list, &field)?);
        let can_tell_id = resource
            .id
            .iter()
            .all(|part| part.in_object.is_some() || scope.iter().any(|scope| scope.field == part.field));
        // Over HTTP, `filter` has no one syntax.
        let filters = list.http.is_none()
            && api
                .message(&list.request)
                .field(&paging.filter)
                .is_some_and(|filter| filter.ty == Type::Text && filter.collection == Collection::One);
        can_tell_id.then(|| Finder {
            argument,
            field,
            method: list.full_name(),
            items: Some(items.name.clone()),
            filter: filters.then(|| paging.filter.clone()),
            scope,
        })
    }

    fn declared_finder(
        &mut self,
        resource: &Resource,
        argument: &Name,
        settings: &FinderSettings,
    ) -> Option<Finder> {
        let file = &self.entry.file;
        let Some(named) = &settings.method else {
            let attribute = resource.attributes.iter().find(|attribute| attribute.name == argument.value);
            let finder = attribute.and_then(|attribute| self.finder_in_list(resource, attribute));
            if finder.is_none() {
                self.problems.error(
                    &file.of(argument),
                    "with no `method`, this must be a text attribute that List gives",
                );
            }
            return finder;
        };
        let method = self.method(&named.value, &file.of(named))?;
        let request = self.ground.api.message(&method.request);
        for field in settings
            .defaults
            .keys()
            .chain([argument])
            .filter(|field| !request.field(&field.value).is_some_and(is_text))
        {
            let message = format!("the request of {} has no text field `{}`", method.name, field.value);
            self.problems
                .error(&file.of(field), message)
                .suggest(&field.value, request.fields.iter().map(|field| &field.name));
        }
        let scope =
            self.scope(resource, method, &argument.value).filter(|_| method.reply == self.methods.object);
        let Some(mut scope) = scope else {
            self.problems.error(&file.of(named), "this method must require only text, and reply as Get does");
            return None;
        };
        for scope in &mut scope {
            scope.default = settings
                .defaults
                .iter()
                .find(|(field, _)| field.value == scope.field)
                .map(|(_, default)| default.clone());
        }
        let name = argument.value.clone();
        Some(Finder {
            argument: name.clone(),
            field: name,
            method: method.full_name(),
            items: None,
            filter: None,
            scope,
        })
    }

    pub fn provider_scope(&self, name: &str) -> Option<String> {
        let mut arguments = self.ground.cloud.settings.arguments.iter();
        arguments
            .any(|(argument, declared)| argument.value == name && declared.scope)
            .then(|| name.to_owned())
    }

    /// The request's fields that say where to look. None if it requires one that is not text.
    fn scope(&self, resource: &Resource, method: &Method, sought: &str) -> Option<Vec<Scope>> {
        let mut found = Vec::new();
        for field in
            self.ground.api.message(&method.request).fields.iter().filter(|field| field.name != sought)
        {
            let setter =
                resource.attributes.iter().find(|attribute| attribute.create.as_ref() == Some(&field.name));
            let is_place = field.required
                || setter.is_some_and(|setter| {
                    setter.fallback.is_some()
                        || (setter.needed && (method.http.is_none() || setter.name.ends_with("_id")))
                });
            if is_place && is_text(field) {
                found.push(Scope {
                    field: field.name.clone(),
                    argument: setter.map_or(field.name.to_snake_case(), |setter| setter.name.clone()),
                    default: None,
                    fallback: setter
                        .map_or_else(|| self.provider_scope(&field.name), |setter| setter.fallback.clone()),
                    required: field.required
                        || (method.http.is_none() && setter.is_some_and(|setter| setter.needed)),
                });
            } else if field.required {
                return None;
            }
        }
        Some(found)
    }
}

/// The resource's `timeouts`, with the one member that a lookup has a use for.
fn read_timeout(attribute: &Attribute) -> Option<Attribute> {
    let syntax = attribute.syntax().filter(|_| attribute.name == "timeouts")?;
    let read = attribute.members().iter().filter(|member| member.name == "read").cloned().collect();
    Some(Attribute { item: Item::Object(syntax, read), ..attribute.clone() })
}

fn is_text(field: &Field) -> bool {
    matches!(field.ty, Type::Text | Type::Enum(_)) && field.collection == Collection::One
}

/// Whatever can be read, as outputs. Only the shape matters, as the resource's table does the reading.
fn outputs(attributes: &[Attribute]) -> Vec<Attribute> {
    let readable = attributes.iter().filter(|attribute| attribute.read != Source::Nowhere);
    let output = |attribute: &Attribute| Attribute {
        collection: attribute.collection,
        item: match &attribute.item {
            Item::Object(Syntax::Nested | Syntax::SingleBlock, members) => {
                Item::Object(Syntax::Nested, outputs(members))
            }
            Item::Object(_, members) => Item::Object(Syntax::Plain, outputs(members)),
            scalar => scalar.clone(),
        },
        sensitive: attribute.sensitive,
        nullable: attribute.nullable,
        in_set: attribute.in_set,
        former_names: attribute.former_names.clone(),
        placing: attribute.placing.clone(),
        fallback: attribute
            .fallback
            .clone()
            .filter(|_| matches!(attribute.placing, Some(Placing::Locality(_)))),
        read: Source::Code,
        ..Attribute::new(&attribute.name, Mode::Output, Codec::Text, &attribute.description)
    };
    readable.map(output).collect()
}

fn make_argument<'a>(
    attributes: &'a mut Vec<Attribute>,
    name: &str,
    codec: Codec,
    description: String,
) -> &'a mut Attribute {
    let position = attributes.iter().position(|attribute| attribute.name == name).unwrap_or_else(|| {
        attributes.push(Attribute::new(name, Mode::Kept, codec, ""));
        attributes.len() - 1
    });
    let argument = &mut attributes[position];
    (argument.mode, argument.description) = (Mode::Kept, description);
    argument
}

fn scope_descriptions(finders: &[Finder]) -> indexmap::IndexMap<String, String> {
    let mut descriptions = indexmap::IndexMap::new();
    for (finder, scope) in
        finders.iter().flat_map(|finder| finder.scope.iter().map(move |scope| (finder, scope)))
    {
        let description: &mut String =
            descriptions.entry(scope.argument.clone()).or_insert_with(|| "Where to look.".to_owned());
        let default = scope
            .default
            .as_deref()
            .map(prose::code)
            .or(scope.fallback.as_ref().map(|name| format!("the provider's `{name}`")));
        description
            .extend(default.map(|default| format!(" With `{}`, it defaults to {default}.", finder.argument)));
    }
    descriptions
}
