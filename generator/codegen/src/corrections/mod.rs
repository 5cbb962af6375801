//! `corrections.yaml`: mends a spec that is wrong. The emulator sees the result too.

mod methods;

use std::sync::Arc;

use provgen_api::protobuf::Spec;
use provgen_core::Collection;
use provgen_model::{Api, Body, EnumValue, Field, Message, Type};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Problems;
use crate::definition::{Name, TypeName};
use crate::problem::SourceFile;

/// # Correction
///
/// [Mends a spec that is wrong](definitions.md#corrections). It has a `message` and a `field`; or a `method`;
/// or a `path` and `moved_to`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// Why the spec is wrong.
    reason: Name,
    /// The method to mend, as `<service>.<Method>`, or the name of one to add.
    method: Option<Name>,
    /// The message whose field to mend. Its namespace and last part are enough, as in `instance.Server`.
    message: Option<Name>,
    /// The field to mend.
    field: Option<Name>,
    /// Several messages, each of which is mended alike.
    #[serde(default)]
    messages: Vec<Name>,
    /// Several fields, each of which is mended in each of the messages.
    #[serde(default)]
    fields: Vec<Name>,
    /// `true` removes the field or the method.
    #[serde(default)]
    remove: bool,
    /// `true` adds the field, as text unless `type` or `like` is given, and `gen` warns if the spec has it.
    /// With `method` and `http`, it adds an HTTP method; further entries can add fields to `<Method>Request`.
    /// Not for protobuf.
    #[serde(default)]
    add: bool,
    /// Retypes the field, and drops its constraints. `block` and `blocks` make the empty message
    /// `<message>.<field>`. Not for protobuf.
    #[serde(rename = "type")]
    ty: Option<TypeName>,
    /// Whether a request must have the field.
    required: Option<bool>,
    /// Whether the field's zero or `""` differs from no value.
    nullable: Option<bool>,
    /// Whether only the server sets the field.
    output_only: Option<bool>,
    /// Whether replies leave the field out.
    input_only: Option<bool>,
    /// Whether the field holds a secret.
    secret: Option<bool>,
    /// Gives the field the type of another, named as `Message.field`. Not for protobuf.
    like: Option<Name>,
    /// Adds values to the field's enum. Not for protobuf.
    #[serde(default)]
    values: Vec<String>,
    /// A new method's verb and path, as in `POST /servers/{server_id}/start`.
    http: Option<Name>,
    /// The message that a new method answers with.
    reply: Option<Name>,
    /// With `method`: its body, or a read's reply, is plain text, which the field of this name holds.
    text: Option<String>,
    /// The start of some paths in the spec, which the server has under `moved_to`.
    path: Option<Name>,
    /// What the server has in place of `path`.
    moved_to: Option<String>,
    /// `true` drops the field's constraints.
    #[serde(default)]
    unconstrained: bool,
}

pub fn apply(corrections: &[Correction], file: &Arc<SourceFile>, spec: &mut Spec, problems: &mut Problems) {
    for correction in corrections {
        let messages: Vec<&Name> = correction.message.iter().chain(&correction.messages).collect();
        let fields: Vec<&Name> = correction.field.iter().chain(&correction.fields).collect();
        match (&correction.method, &messages[..], &fields[..]) {
            (Some(method), [], []) => correction.mend_method(method, file, &mut spec.api, problems),
            (None, [], []) if let (Some(path), Some(to)) = (&correction.path, &correction.moved_to) => {
                methods::move_paths(path, to, file, &mut spec.api, problems)
            }
            (None, [_, ..], [_, ..]) => {
                for message in messages {
                    fields.iter().for_each(|field| correction.mend(message, field, file, spec, problems));
                }
            }
            _ => {
                problems.error(
                    &file.of(&correction.reason),
                    "a correction takes `message` and `field`; or `method`; or `path` and `moved_to`",
                );
            }
        }
    }
}

/// A message's full name, from that or from its document's namespace and its own last part.
fn full_name(api: &Api, name: &str) -> String {
    let abbreviates = |full: &&String| {
        name.split_once('.').is_some_and(|(document, own)| {
            full.strip_prefix(document)
                .is_some_and(|rest| rest.starts_with('.') && rest.ends_with(&format!(".{own}")))
        })
    };
    match api.messages.keys().filter(abbreviates).collect::<Vec<_>>()[..] {
        [only] if !api.messages.contains_key(name) => only.clone(),
        _ => name.to_owned(),
    }
}

impl Correction {
    fn mend(
        &self,
        message_name: &Name,
        name: &Name,
        file: &Arc<SourceFile>,
        spec: &mut Spec,
        problems: &mut Problems,
    ) {
        let (at, api) = (file.of(name), &mut spec.api);
        let full = full_name(api, &message_name.value);
        let (is_protobuf, model) = (spec.descriptors.has(&full), self.model(file, api, problems));
        let Some(message) = api.messages.get_mut(&full) else {
            let problem = problems
                .error(&file.of(message_name), format!("the API has no message `{}`", message_name.value));
            return problem.suggest(&message_name.value, api.messages.keys());
        };
        if is_protobuf && (self.add || self.ty.is_some() || model.is_some()) {
            return problems
                .error(&at, "a protobuf field cannot be added or retyped")
                .help("its number and type are fixed by its descriptor");
        }
        let is_new = message.field(&name.value).is_none();
        if is_new && self.add {
            message.fields.push(Field::new(&name.value, Collection::One, Type::Text));
        } else if self.add {
            problems.warning(&at, "the spec now has this field").help("drop `add`, or the whole correction");
        }
        let Some(field) = message.fields.iter_mut().find(|field| field.name == name.value) else {
            let problem =
                problems.error(&at, format!("{} has no field `{}`", message_name.value, name.value));
            return problem.suggest(&name.value, message.fields.iter().map(|field| &field.name));
        };
        if let Some(model) = model {
            *field = Field { name: field.name.clone(), required: field.required, ..model };
        }
        let before = field.clone();
        self.set_facts(field);
        let is_listed = |value: &String| matches!(&field.ty, Type::Enum(name) if api.enums.get(name).is_some_and(|it| it.values.iter().any(|it| it.name == *value)));
        if *field == before
            && !(self.add || self.remove || self.like.is_some())
            && self.values.iter().all(is_listed)
        {
            problems.hint(
                &at,
                format!(
                    "the spec says so of `{}.{}`, so this correction is needless there",
                    message_name.value, name.value
                ),
            );
        }
        match &field.ty {
            Type::Enum(listing)
                if let Some(listing) = api.enums.get_mut(listing).filter(|listing| listing.is_textual) =>
            {
                let unlisted: Vec<&String> = self
                    .values
                    .iter()
                    .filter(|name| listing.values.iter().all(|it| it.name != **name))
                    .collect();
                let added = unlisted.into_iter().zip(listing.values.len() as i32 + 1..);
                listing.values.extend(added.map(|(name, number)| EnumValue {
                    name: name.clone(),
                    number,
                    description: String::new(),
                }));
            }
            _ if self.values.is_empty() => {}
            _ => drop(problems.error(&at, "`values` is for an enum of an OpenAPI document")),
        }
        let new_message = self.ty.filter(|ty| ty.has_members()).map(|_| format!("{full}.{}", name.value));
        new_message.iter().for_each(|inner| field.ty = Type::Message(inner.clone()));
        if self.remove {
            message.fields.retain(|field| field.name != name.value);
            message.one_ofs.iter_mut().for_each(|one_of| one_of.fields.retain(|field| *field != name.value));
            message.one_ofs.retain(|one_of| one_of.required || one_of.fields.len() > 1);
        }
        api.messages.extend(new_message.map(|inner| (inner, Message::default())));
        let senders = api
            .services
            .values_mut()
            .flat_map(|service| &mut service.methods)
            .filter(|method| method.request == full);
        for http in senders.filter_map(|method| method.http.as_mut()).filter(|_| is_new) {
            match &mut http.body {
                Body::Members(members) => members.push((name.value.clone(), name.value.clone())),
                Body::None | Body::Field(_) | Body::Text(_) => http.query.push(name.value.clone()),
            }
        }
    }

    /// The field that `like` names.
    fn model(&self, file: &Arc<SourceFile>, api: &Api, problems: &mut Problems) -> Option<Field> {
        let like = self.like.as_ref()?;
        let found = like
            .value
            .rsplit_once('.')
            .and_then(|(message, field)| api.message(&full_name(api, message)).field(field).cloned());
        if found.is_none() {
            problems.error(&file.of(like), format!("the API has no field `{}`", like.value));
        }
        found
    }

    fn set_facts(&self, field: &mut Field) {
        if let Some(ty) = self.ty {
            field.collection = ty.shape().0;
            field.ty = match ty {
                TypeName::String | TypeName::Strings | TypeName::Map | TypeName::Block | TypeName::Blocks => {
                    Type::Text
                }
                TypeName::Integer | TypeName::Integers => Type::Integer { bits: 64, signed: true },
                TypeName::Number => Type::Float { single: false },
                TypeName::Bool => Type::Bool,
                TypeName::Json | TypeName::Maps => Type::Json,
            };
        }
        if self.unconstrained || self.ty.is_some() {
            field.rules.clear();
        }
        field.required = self.required.unwrap_or(field.required);
        field.nullable = self.nullable.unwrap_or(field.nullable);
        field.output_only = self.output_only.unwrap_or(field.output_only);
        field.input_only = self.input_only.unwrap_or(field.input_only);
        field.secret = self.secret.unwrap_or(field.secret);
    }
}
