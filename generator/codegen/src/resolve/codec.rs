//! Chooses how a scalar is written by users.

use provgen_core::{Codec, Collection, Variant};
use provgen_model::Type;

use super::context::Context;
use super::nodes::Node;
use crate::definition::{Case, Spelling};
use crate::model::{Attribute, Item};

impl Context<'_> {
    pub fn type_scalar(&mut self, attribute: &mut Attribute, node: &Node) {
        let (field, declared) = (node.field(), &node.declared);
        let settings = &declared.settings;
        let numeric = settings.spelling == Some(Spelling::Number);
        let codec = match &field.ty {
            Type::Text if numeric => Codec::NumberAsText,
            Type::Text => Codec::Text,
            Type::Bytes => Codec::Base64,
            Type::Bool => Codec::Bool,
            Type::Integer { bits, signed } => {
                settings.unit.map_or(Codec::Integer { bits: *bits, signed: *signed }, Codec::Size)
            }
            Type::Float { single } => Codec::Float { single: *single },
            Type::Instant => Codec::Instant { to_second: node.input().is_none() },
            Type::Duration => Codec::Duration,
            Type::Paths | Type::Json | Type::Message(_) => Codec::Json { sparse: false },
            Type::Enum(name) => {
                let values = self.ground.api.enums.get(name).map_or(&[][..], |listing| &listing.values);
                let variants = values.iter().map(|value| {
                    let shown = match settings.case {
                        _ if numeric => value.number.to_string(),
                        Some(Case::Lower) => value.name.to_lowercase(),
                        Some(Case::Upper) => value.name.to_uppercase(),
                        None => value.name.clone(),
                    };
                    Variant { api: value.name.clone().into(), shown: shown.into() }
                });
                Codec::Enum {
                    variants: variants.collect(),
                    numeric,
                    open: !numeric
                        && self.ground.api.enums.get(name).is_some_and(|listing| listing.is_textual),
                }
            }
        };
        if declared.own.spelling.is_some()
            && !(numeric && matches!(codec, Codec::NumberAsText | Codec::Enum { .. }))
        {
            self.misplaced(declared, "as", "text or an enum (`number`), or a message (`json`)");
        }
        // Modules pass "" for the alternative that they don't want.
        let is_blank_unset = field.ty == Type::Text
            && node.input().or(node.read.as_ref()).is_some_and(|slot| !slot.choices.is_empty());
        // JSON APIs answer "" and null alike for text that was never set.
        let is_blank_unset = is_blank_unset || (codec == Codec::Text && self.methods.get.http.is_some());
        let is_zero_sent = codec == Codec::NumberAsText;
        attribute.nullable =
            attribute.collection == Collection::One && ((field.nullable && !is_blank_unset) || is_zero_sent);
        attribute.item = Item::Scalar(codec);
    }
}
