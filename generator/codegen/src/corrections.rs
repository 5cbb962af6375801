//! `corrections.yaml`: mends a spec that is wrong. The emulator sees the result too.

use std::sync::Arc;

use provgen_api::protobuf::Spec;
use provgen_core::Collection;
use provgen_model::{Api, Body, Field, Type};
use serde::Deserialize;

use crate::Problems;
use crate::definition::{Name, TypeName};
use crate::problem::SourceFile;

/// Names either a method, as `service.Method`, or a field of a message.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    reason: Name,
    method: Option<Name>,
    message: Option<Name>,
    field: Option<Name>,
    #[serde(default)]
    remove: bool,
    #[serde(default)]
    add: bool,
    #[serde(rename = "type")]
    ty: Option<TypeName>,
    required: Option<bool>,
    nullable: Option<bool>,
    output_only: Option<bool>,
    input_only: Option<bool>,
    /// Drops every rule that the spec states for the field.
    #[serde(default)]
    unconstrained: bool,
}

pub fn apply(corrections: &[Correction], file: &Arc<SourceFile>, spec: &mut Spec, problems: &mut Problems) {
    for correction in corrections {
        match (&correction.method, &correction.message, &correction.field) {
            (Some(method), None, None) if correction.remove => {
                remove_method(method, file, &mut spec.api, problems)
            }
            (None, Some(message), Some(field)) => correction.mend(message, field, file, spec, problems),
            _ => {
                problems.error(
                    &file.of(&correction.reason),
                    "a correction takes `message` and `field`, or `method` and `remove: true`",
                );
            }
        }
    }
}

fn remove_method(name: &Name, file: &Arc<SourceFile>, api: &mut Api, problems: &mut Problems) {
    if api.method(&name.value).is_none() {
        let known =
            api.services.values().flat_map(|service| &service.methods).map(|method| method.full_name());
        problems
            .error(&file.of(name), format!("the API has no method `{}`", name.value))
            .suggest(&name.value, known);
    }
    api.services
        .values_mut()
        .for_each(|service| service.methods.retain(|method| method.full_name() != name.value));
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
        let (at, is_protobuf, api) =
            (file.of(name), spec.descriptors.has(&message_name.value), &mut spec.api);
        let Some(message) = api.messages.get_mut(&message_name.value) else {
            let problem = problems
                .error(&file.of(message_name), format!("the API has no message `{}`", message_name.value));
            return problem.suggest(&message_name.value, api.messages.keys());
        };
        if is_protobuf && (self.add || self.ty.is_some()) {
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
        self.set_facts(field);
        if self.remove {
            message.fields.retain(|field| field.name != name.value);
            message.one_ofs.iter_mut().for_each(|one_of| one_of.fields.retain(|field| *field != name.value));
        }
        let senders = api
            .services
            .values_mut()
            .flat_map(|service| &mut service.methods)
            .filter(|method| method.request == message_name.value);
        for http in senders.filter_map(|method| method.http.as_mut()).filter(|_| is_new) {
            match &mut http.body {
                Body::Members(members) => members.push((name.value.clone(), name.value.clone())),
                Body::None | Body::Field(_) => http.query.push(name.value.clone()),
            }
        }
    }

    fn set_facts(&self, field: &mut Field) {
        if let Some(ty) = self.ty {
            field.collection = ty.shape().0;
            field.ty = match ty {
                TypeName::String | TypeName::Strings => Type::Text,
                TypeName::Integer => Type::Integer { bits: 64, signed: true },
                TypeName::Number => Type::Float { single: false },
                TypeName::Bool => Type::Bool,
            };
        }
        if self.unconstrained || self.ty.is_some() {
            field.rules.clear();
        }
        field.required = self.required.unwrap_or(field.required);
        field.nullable = self.nullable.unwrap_or(field.nullable);
        field.output_only = self.output_only.unwrap_or(field.output_only);
        field.input_only = self.input_only.unwrap_or(field.input_only);
    }
}
