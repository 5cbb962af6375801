//! Shapes, fields, constraints and methods.

use std::borrow::Cow;
use std::collections::BTreeMap;

use heck::ToSnakeCase;
use provgen_core::{Collection, Rule, Value};
use serde::{Deserialize, Serialize};

use crate::matches_any;
use crate::{About, Http, Role, Transcoding};

/// Everything is keyed by its full, dotted name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Api {
    pub about: About,
    pub messages: BTreeMap<String, Message>,
    pub enums: BTreeMap<String, Enum>,
    pub services: BTreeMap<String, Service>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub description: String,
    pub fields: Vec<Field>,
    pub one_ofs: Vec<OneOf>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    /// Prose only: sentences that state a constraint have become rules.
    pub description: String,
    pub collection: Collection,
    pub ty: Type,
    /// Whether the API can tell an empty value from none.
    pub nullable: bool,
    pub required: bool,
    pub output_only: bool,
    pub input_only: bool,
    pub immutable: bool,
    pub deprecated: bool,
    /// Whether the spec marks it internal or prerelease.
    pub unreleased: bool,
    /// No two objects with one parent may share the value.
    pub distinct: bool,
    pub rules: Vec<Rule>,
    /// What the spec says that the server takes when the field is left out.
    pub default: Option<Value>,
    /// Whether the spec marks it as a password.
    pub secret: bool,
    pub example: Option<Value>,
    /// The pattern of the resource names that it holds.
    pub names: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Type {
    Text,
    Bytes,
    Bool,
    Integer {
        bits: u8,
        signed: bool,
    },
    Float {
        single: bool,
    },
    Instant,
    Duration,
    /// A list of field paths, as in an update mask.
    Paths,
    /// Data of no fixed shape.
    Json,
    Enum(String),
    Message(String),
}

/// Fields of which at most one may be set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OneOf {
    pub fields: Vec<String>,
    pub required: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enum {
    /// Without the placeholder that only means "not set".
    pub values: Vec<EnumValue>,
    /// Whether the wire has the names. If so, an unlisted one can be sent, and no value stands for none.
    pub is_textual: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnumValue {
    pub name: String,
    pub number: i32,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Service {
    pub description: String,
    pub methods: Vec<Method>,
    /// The namespace of its OpenAPI document.
    pub document: String,
    /// The scheme and host that its spec names.
    pub address: Option<String>,
    /// The pattern of its objects' resource names, whose variables are the fields of its paths.
    pub pattern: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Method {
    pub name: String,
    pub service: String,
    pub description: String,
    pub request: String,
    pub reply: String,
    pub mutating: bool,
    /// Set when the reply is an operation whose types the spec states.
    pub operation: Option<OperationTypes>,
    pub role: Option<Role>,
    pub deprecated: bool,
    /// With none, the method is called over gRPC.
    pub http: Option<Http>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OperationTypes {
    pub metadata: Option<String>,
    pub result: Option<String>,
}

const SECRET_NAMES: [&str; 11] = [
    "*credential",
    "*credentials",
    "authorization*",
    "*password",
    "*passphrase",
    "*secret",
    "*token",
    "*secret_key",
    "*private_key",
    "*api_key",
    "*secret_access_key",
];

static NO_MESSAGE: Message = Message { description: String::new(), fields: Vec::new(), one_ofs: Vec::new() };

impl Api {
    /// A message, or one with no fields if the name is of something else.
    pub fn message(&self, name: &str) -> &Message {
        self.messages.get(name).unwrap_or(&NO_MESSAGE)
    }

    /// A method by its full name, such as `shop.v1.OrderService.Get`.
    pub fn method(&self, full_name: &str) -> Option<&Method> {
        let (service, name) = full_name.rsplit_once('.')?;
        self.services.get(service)?.method(name)
    }

    /// A method by its full name, or as `<document>.<Method>`.
    pub fn find_method(&self, name: &str) -> Option<&Method> {
        let (document, own_name) = name.rsplit_once('.').unwrap_or(("", name));
        self.method(name).or_else(|| self.methods_in(document).find(|method| method.name == own_name))
    }

    /// Every method of one OpenAPI document, in which no two have the same name.
    pub fn methods_in<'a, 'b>(&'a self, document: &'b str) -> impl Iterator<Item = &'a Method> + use<'a, 'b> {
        let services = self.services.values().filter(move |service| service.document == document);
        services.flat_map(|service| &service.methods).filter(|method| method.http.is_some())
    }

    /// Whether an enum's first value is a real choice, which a field that was never set reads as.
    pub fn has_meaningful_zero(&self, listing: &str) -> bool {
        self.enums.get(listing).is_some_and(|listing| {
            !listing.is_textual && listing.values.iter().any(|value| value.number == 0)
        })
    }

    /// The message that a field holds, if it holds one.
    pub fn message_of(&self, field: &Field) -> Option<&Message> {
        field.message_name().map(|name| self.message(name))
    }

    /// The field at a dotted path that passes through single messages only.
    pub fn field_at<'a>(&'a self, message: &'a Message, path: &str) -> Option<&'a Field> {
        match path.split_once('.') {
            None => message.field(path),
            Some((first, rest)) => {
                let field = message.field(first).filter(|field| field.collection == Collection::One)?;
                self.field_at(self.message_of(field)?, rest)
            }
        }
    }
}

impl Message {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn one_of(&self, field: &str) -> Option<&OneOf> {
        self.one_ofs.iter().find(|one_of| one_of.fields.iter().any(|name| name == field))
    }

    /// The update mask of a request.
    pub fn mask(&self) -> Option<&Field> {
        self.fields.iter().find(|field| field.ty == Type::Paths)
    }
}

impl Field {
    /// An optional field with no constraints.
    pub fn new(name: &str, collection: Collection, ty: Type) -> Self {
        Self {
            name: name.to_owned(),
            description: String::new(),
            collection,
            ty,
            nullable: false,
            required: false,
            output_only: false,
            input_only: false,
            immutable: false,
            deprecated: false,
            unreleased: false,
            distinct: false,
            rules: Vec::new(),
            default: None,
            secret: false,
            example: None,
            names: None,
        }
    }

    /// Whether a value of one field can be a value of the other, in another message.
    pub fn is_alike(&self, other: &Self) -> bool {
        // JSON specs often list a field's values in requests, and call it plain text in replies.
        let kind =
            |ty: &Type| std::mem::discriminant(if matches!(ty, Type::Enum(_)) { &Type::Text } else { ty });
        self.collection == other.collection && kind(&self.ty) == kind(&other.ty)
    }

    /// By the spec's mark, or by its name.
    pub fn is_secret(&self) -> bool {
        let is_text = matches!(self.ty, Type::Text | Type::Bytes) && self.names.is_none();
        self.secret || (is_text && names_a_secret(&self.name))
    }

    pub fn message_name(&self) -> Option<&str> {
        match &self.ty {
            Type::Message(name) => Some(name),
            _ => None,
        }
    }
}

impl Service {
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.name == name)
    }
}

impl Method {
    pub fn full_name(&self) -> String {
        format!("{}.{}", self.service, self.name)
    }

    pub fn transcoding(&self) -> Option<&Transcoding> {
        self.http.as_ref()?.transcoding.as_ref()
    }

    /// Every message that a call may send or get.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        let of_operation = self.operation.iter().flat_map(|types| [&types.metadata, &types.result]).flatten();
        [&self.request, &self.reply].into_iter().chain(of_operation).map(String::as_str)
    }

    /// The message that a finished call gives: its operation's result, or else its reply.
    pub fn result(&self) -> Option<&str> {
        match &self.operation {
            Some(operation) => operation.result.as_deref(),
            None => Some(&self.reply),
        }
    }
}

/// The last part of a dotted name.
pub fn short_name(full_name: &str) -> &str {
    full_name.rsplit('.').next().unwrap_or(full_name)
}

/// Most names are so already, and converting one is slow.
pub fn snake_case(name: &str) -> Cow<'_, str> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    if name.split('_').all(is_word) { Cow::Borrowed(name) } else { Cow::Owned(name.to_snake_case()) }
}

pub fn names_a_secret(name: &str) -> bool {
    matches_any(&SECRET_NAMES, &snake_case(name))
}

pub fn singular(name: &str) -> String {
    match name.strip_suffix('s') {
        Some(stem) if stem.ends_with("ie") => format!("{}y", stem.trim_end_matches("ie")),
        Some(stem) if ["sse", "xe", "che"].iter().any(|ending| stem.ends_with(ending)) => {
            stem[..stem.len() - 1].to_owned()
        }
        Some(stem)
            if stem.ends_with(|last: char| last.is_alphabetic() && !matches!(last, 's' | 'u' | 'i')) =>
        {
            stem.to_owned()
        }
        _ => name.to_owned(),
    }
}
