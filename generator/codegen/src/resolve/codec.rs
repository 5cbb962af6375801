//! Chooses how a scalar is written by users.

use provgen_core::{Codec, Collection, Variant};
use provgen_model::{Type, snake_case};

use super::context::Context;
use super::nodes::Node;
use crate::definition::{Case, Spelling};
use crate::model::{Attribute, Item, Twist};

impl Context<'_> {
    pub fn type_scalar(&mut self, attribute: &mut Attribute, node: &Node) {
        let (field, declared) = (node.field(), &node.declared);
        let settings = &declared.settings;
        let (spelling, numeric) = (settings.spelling, settings.spelling == Some(Spelling::Number));
        let codec = match &field.ty {
            Type::Text if spelling == Some(Spelling::LastSegment) && node.input().is_none() => {
                Codec::LastSegment
            }
            Type::Text if numeric => Codec::NumberAsText,
            Type::Text | Type::Bytes if spelling == Some(Spelling::PlainText) => Codec::PlainText,
            Type::Text if spelling == Some(Spelling::Duration) => Codec::Duration,
            Type::Text | Type::Duration if spelling == Some(Spelling::Seconds) => Codec::Seconds,
            Type::Duration if spelling == Some(Spelling::Text) => Codec::SecondsAsText,
            Type::Integer { .. } if spelling == Some(Spelling::Text) => Codec::IntegerAsText,
            Type::Float { single: false } if spelling == Some(Spelling::Text) => Codec::FloatAsText,
            Type::Integer { .. } | Type::Float { .. } if spelling == Some(Spelling::Milliseconds) => {
                Codec::Milliseconds
            }
            Type::Text => Codec::Text,
            Type::Bytes => Codec::Base64,
            Type::Bool => Codec::Bool,
            Type::Integer { bits, signed } => {
                settings.unit.map_or(Codec::Integer { bits: *bits, signed: *signed }, Codec::Size)
            }
            Type::Float { single } => Codec::Float { single: *single },
            Type::Instant => Codec::Instant { to_second: node.input().is_none() && !self.is_transcoded() },
            Type::Duration if self.is_transcoded() => Codec::DurationInSeconds,
            Type::Duration => Codec::Duration,
            Type::Paths | Type::Json | Type::Message(_) => Codec::Json { sparse: false },
            Type::Enum(name) => {
                let values = self.ground.api.enums.get(name).map_or(&[][..], |listing| &listing.values);
                let renamed = settings.values.clone().unwrap_or_default();
                let is_left_out =
                    self.is_transcoded() && !field.nullable && field.collection == Collection::One;
                attribute.twist = values
                    .iter()
                    .find(|value| is_left_out && value.number == 0)
                    .map(|first| Twist::Implied(first.name.clone()));
                for name in renamed.keys().filter(|name| values.iter().all(|value| value.name != **name)) {
                    self.problems
                        .error(&declared.at, format!("`{}` has no value `{name}`", declared.path))
                        .suggest(name, values.iter().map(|value| &value.name));
                }
                let variants = values.iter().map(|value| {
                    let shown = match settings.case {
                        _ if numeric => value.number.to_string(),
                        _ if let Some(shown) = renamed.get(&value.name) => shown.clone(),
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
                        && (self.is_transcoded()
                            || self.ground.api.enums.get(name).is_some_and(|listing| listing.is_textual)),
                }
            }
        };
        let is_respelt = matches!(
            (spelling, &codec),
            (Some(Spelling::Number), Codec::Enum { .. })
                | (Some(Spelling::Duration), Codec::Duration)
                | (Some(Spelling::Json), Codec::Json { .. })
        ) || matches!(
            codec,
            Codec::NumberAsText
                | Codec::IntegerAsText
                | Codec::FloatAsText
                | Codec::PlainText
                | Codec::LastSegment
                | Codec::Seconds
                | Codec::SecondsAsText
                | Codec::Milliseconds
        );
        if declared.own.spelling.is_some() && !is_respelt {
            self.misplaced(declared, "as", "a field of another type than this one");
        }

        // Modules pass "" for the alternative that they don't want.
        let is_blank_unset = field.ty == Type::Text
            && node.input().or(node.read.as_ref()).is_some_and(|slot| !slot.choices.is_empty());
        // JSON APIs answer "" and null alike for text that was never set.
        let is_blank_unset = is_blank_unset || (codec == Codec::Text && self.methods.get.http.is_some());
        let is_zero_sent = matches!(codec, Codec::NumberAsText | Codec::IntegerAsText | Codec::Milliseconds);
        attribute.nullable =
            attribute.collection == Collection::One && ((field.nullable && !is_blank_unset) || is_zero_sent);
        attribute.item = Item::Scalar(codec);
    }

    /// For an attribute that holds messages, before its members are made.
    pub fn twist(&mut self, attribute: &mut Attribute, node: &Node) {
        let (declared, message) = (&node.declared, self.ground.api.message_of(node.field()));
        let has = |name: &str, ty| message.and_then(|it| it.field(name)).is_some_and(|field| field.ty == ty);
        match (&declared.settings.keyed_by, &declared.settings.by_flag, attribute.collection) {
            (None, None, _) => {}
            (Some(key), None, Collection::Map) if has(key, Type::Text) => {
                (attribute.collection, attribute.twist) =
                    (Collection::List, Some(Twist::KeyedBy(key.clone())));
                (attribute.key, attribute.cleared) = (Some(snake_case(key).into_owned()), None);
            }
            (None, Some(flag), Collection::One) if has(flag, Type::Bool) => {
                attribute.twist = Some(Twist::Flagged(flag.clone()))
            }
            _ => self.misplaced(
                declared,
                "keyed_by` or `by_flag",
                "a map of messages with that text, or one message with that bool",
            ),
        }
    }

    /// A list of keys and values, which users write as a map.
    pub fn type_pairs(&mut self, attribute: &mut Attribute, node: &Node) {
        let item =
            self.ground.api.message_of(node.field()).filter(|_| attribute.collection == Collection::List);
        let is_text =
            |name: &str| item.and_then(|item| item.field(name)).is_some_and(|field| field.ty == Type::Text);
        attribute.pairs =
            node.declared.settings.pairs.clone().filter(|(key, value)| is_text(key) && is_text(value));
        attribute.collection = Collection::Map;
        if attribute.pairs.is_none() {
            self.misplaced(&node.declared, "pairs", "a list whose items have these two text fields");
        }
    }
}
