//! The keys under `fields` and `extra`.

use indexmap::IndexMap;
use provgen_core::{Codec, Collection, Leeway, Mode, Syntax, Unit};
use serde::Deserialize;

use super::{Deprecation, Literal, Name, Names};

/// By dotted path, in the API's names without their request suffix.
pub type Fields = IndexMap<Name, FieldSettings>;

/// Declares the keys once, for both the struct and the merge of a definition over the habits.
macro_rules! field_settings {
    ($($(#[$meta:meta])* $key:ident: $ty:ty,)*) => {
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct FieldSettings {
            $($(#[$meta])* pub $key: Option<$ty>,)*
        }

        impl FieldSettings {
            pub fn over(self, habit: &Self) -> Self {
                Self { $($key: self.$key.or_else(|| habit.$key.clone()),)* }
            }
        }
    };
}

field_settings! {
    name: String,
    description: String,
    omit: bool,
    mode: Mode,
    default: Literal,
    fallback: String,
    generate: String,
    locality: String,
    sensitive: bool,
    volatile: bool,
    nullable: bool,
    unit: Unit,
    case: Case,
    values: IndexMap<String, String>,
    pairs: (String, String),
    #[serde(rename = "as")]
    spelling: Spelling,
    #[serde(rename = "type")]
    ty: TypeName,
    set: bool,
    key: String,
    syntax: Syntax,
    flatten: bool,
    presence: String,
    split: Split,
    read: String,
    read_with: String,
    update: String,
    update_field: String,
    clear_with_null: bool,
    replace: Replace,
    replace_if: String,
    resets: bool,
    excludes: Vec<String>,
    deprecated: Deprecation,
    renamed_from: Names,
    same_but_for: Vec<Leeway>,
    remembered: bool,
    lookup_only: bool,
    follows: Vec<String>,
    sample: Vec<Literal>,
    sample_with: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    Upper,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spelling {
    Number,
    Text,
    Json,
    Duration,
    Milliseconds,
    Seconds,
    PlainText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replace {
    Always,
    WhenSmaller,
}

/// Shares one list out among attributes, by the value of a field of its items.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Split {
    pub by: String,
    pub into: IndexMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeName {
    #[default]
    String,
    Integer,
    Number,
    Bool,
    Strings,
    Json,
    Map,
    Block,
    Blocks,
}

impl TypeName {
    pub fn has_members(self) -> bool {
        matches!(self, Self::Block | Self::Blocks)
    }
    pub fn shape(self) -> (Collection, Codec) {
        match self {
            Self::String | Self::Block => (Collection::One, Codec::Text),
            Self::Integer => (Collection::One, Codec::Integer { bits: 64, signed: true }),
            Self::Number => (Collection::One, Codec::Float { single: false }),
            Self::Bool => (Collection::One, Codec::Bool),
            Self::Strings | Self::Blocks => (Collection::List, Codec::Text),
            Self::Map => (Collection::Map, Codec::Text),
            Self::Json => (Collection::One, Codec::Json { sparse: false }),
        }
    }
}
