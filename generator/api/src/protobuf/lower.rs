//! Turns descriptors into the API model.

use std::collections::HashMap;

use anyhow::{Context, Result};
use prost_reflect::{
    DescriptorPool, EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor, MethodDescriptor,
};
use provgen_core::{Collection, Subject};
use provgen_model::{
    Api, Enum, EnumValue, Field, Message, Method, OneOf, OperationTypes, Role, Service, Type,
};

use super::options::{Options, text_member};
use super::{Settings, sentences};

struct Lowering<'a> {
    pool: &'a DescriptorPool,
    comments: &'a HashMap<String, String>,
    options: Options,
    settings: &'a Settings,
}

pub(super) fn lower(
    pool: &DescriptorPool,
    comments: &HashMap<String, String>,
    settings: &Settings,
) -> Result<Api> {
    let lowering = Lowering { pool, comments, options: Options::find(pool, &settings.options)?, settings };
    let mut api = Api::default();
    let is_built_in = |package: &str| package.starts_with("google.protobuf");
    for message in pool.all_messages().filter(|message| !message.is_map_entry()) {
        if !is_built_in(message.package_name()) {
            api.messages.insert(message.full_name().to_owned(), lowering.message(&message)?);
        }
    }
    for listing in pool.all_enums().filter(|listing| !is_built_in(listing.package_name())) {
        api.enums.insert(listing.full_name().to_owned(), lowering.listing(&listing));
    }
    for service in pool.services() {
        let unary =
            service.methods().filter(|method| !method.is_client_streaming() && !method.is_server_streaming());
        let methods = unary.map(|method| lowering.method(&method)).collect();
        let description = lowering.comment(service.full_name());
        api.services.insert(
            service.full_name().to_owned(),
            Service { description, methods, document: String::new(), address: None, pattern: None },
        );
    }
    Ok(api)
}

impl Lowering<'_> {
    fn comment(&self, full_name: &str) -> String {
        let text = self.comments.get(full_name).map_or("", |text| text.trim());
        text.lines().map(str::trim).collect::<Vec<_>>().join("\n")
    }

    fn message(&self, message: &MessageDescriptor) -> Result<Message> {
        let field =
            |field: FieldDescriptor| self.field(&field).with_context(|| format!("in {}", field.full_name()));
        let one_ofs = message.oneofs().filter(|one_of| !one_of.is_synthetic()).map(|one_of| OneOf {
            fields: one_of.fields().map(|field| field.name().to_owned()).collect(),
            required: self.options.exactly_one.is_on(&one_of.options()),
        });
        Ok(Message {
            description: self.comment(message.full_name()),
            fields: message.fields().map(field).collect::<Result<_>>()?,
            one_ofs: one_ofs.collect(),
        })
    }

    fn field(&self, descriptor: &FieldDescriptor) -> Result<Field> {
        let (collection, kind) = match descriptor.kind() {
            Kind::Message(entry) if descriptor.is_map() => {
                (Collection::Map, entry.map_entry_value_field().kind())
            }
            kind if descriptor.is_list() => (Collection::List, kind),
            kind => (Collection::One, kind),
        };
        let mut field = Field::new(descriptor.name(), collection, type_of(&kind));
        field.description = self.comment(descriptor.full_name());
        field.nullable = descriptor.supports_presence();
        self.options.constrain(&mut field, &descriptor.options())?;
        if self.settings.constraints_in_comments {
            sentences::extract(&mut field);
        }
        for rule in &mut field.rules {
            if field.ty == Type::Bytes && rule.subject == Subject::Length {
                rule.subject = Subject::ByteLength;
            }
        }
        field.rules.sort();
        field.rules.dedup();
        Ok(field)
    }

    fn listing(&self, listing: &EnumDescriptor) -> Enum {
        let meaningful =
            listing.values().filter(|value| !provgen_core::is_unset_variant(value.name(), value.number()));
        let values = meaningful.map(|value| EnumValue {
            name: value.name().to_owned(),
            number: value.number(),
            description: self.comment(&format!("{}.{}", listing.full_name(), value.name())),
        });
        Enum { values: values.collect(), is_textual: false }
    }

    fn method(&self, method: &MethodDescriptor) -> Method {
        let options = method.options();
        let service = method.parent_service();
        let operation = self.options.operation.read(&options).map(|option| {
            let named = |member| self.message_named(&text_member(option, member)?, service.package_name());
            let either = |own, standard| named(own).or_else(|| named(standard));
            OperationTypes {
                metadata: either("metadata", "metadata_type"),
                result: either("response", "response_type"),
            }
        });
        let is_http_get =
            self.options.http.read(&options).is_some_and(|rule| text_member(rule, "get").is_some());
        let is_named_as_read = ["Get", "List", "BatchGet"].iter().any(|verb| method.name().starts_with(verb));
        Method {
            name: method.name().to_owned(),
            service: service.full_name().to_owned(),
            description: self.comment(method.full_name()),
            request: method.input().full_name().to_owned(),
            reply: method.output().full_name().to_owned(),
            mutating: operation.is_some() || !(is_http_get || is_named_as_read),
            operation,
            role: [Role::Get, Role::List, Role::Create, Role::Update, Role::Delete]
                .into_iter()
                .find(|role| format!("{role:?}") == method.name()),
            deprecated: options
                .get_field_by_name("deprecated")
                .is_some_and(|flag| flag.as_bool() == Some(true)),
            http: None,
        }
    }

    /// Resolves a type name as protobuf does: from the innermost package outwards.
    fn message_named(&self, name: &str, package: &str) -> Option<String> {
        let scopes = std::iter::successors(Some(package), |scope| Some(scope.rsplit_once('.')?.0));
        let mut candidates = scopes.map(|scope| format!("{scope}.{name}")).chain([name.to_owned()]);
        candidates.find(|candidate| self.pool.get_message_by_name(candidate).is_some())
    }
}

fn type_of(kind: &Kind) -> Type {
    match kind {
        Kind::String => Type::Text,
        Kind::Bytes => Type::Bytes,
        Kind::Bool => Type::Bool,
        Kind::Double => Type::Float { single: false },
        Kind::Float => Type::Float { single: true },
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => Type::Integer { bits: 32, signed: true },
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => Type::Integer { bits: 64, signed: true },
        Kind::Uint32 | Kind::Fixed32 => Type::Integer { bits: 32, signed: false },
        Kind::Uint64 | Kind::Fixed64 => Type::Integer { bits: 64, signed: false },
        Kind::Enum(listing) => Type::Enum(listing.full_name().to_owned()),
        Kind::Message(message) => match message.full_name().strip_prefix("google.protobuf.") {
            Some("Timestamp") => Type::Instant,
            Some("Duration") => Type::Duration,
            Some("FieldMask") => Type::Paths,
            Some("Any" | "Struct" | "Value" | "ListValue") => Type::Json,
            // A wrapper, such as Int64Value, is its one field made nullable.
            Some(name) if name.ends_with("Value") => {
                message.get_field_by_name("value").map_or(Type::Json, |wrapped| type_of(&wrapped.kind()))
            }
            _ => Type::Message(message.full_name().to_owned()),
        },
    }
}
