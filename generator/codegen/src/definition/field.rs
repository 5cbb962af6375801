//! The keys under `fields` and `extra`.

use indexmap::IndexMap;
use provgen_core::{Codec, Collection, Leeway, Mode, Syntax, Unit};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Deprecation, Literal, Name, Names};

/// By dotted path, in the API's names without their request suffix.
pub type Fields = IndexMap<Name, FieldSettings>;

/// Declares the keys once, for both the struct and the merge of a definition over the habits.
macro_rules! field_settings {
    ($($(#[$meta:meta])* $key:ident: $ty:ty,)*) => {
        /// # Field settings
        ///
        /// An entry under [`fields`](definitions.md#keys-under-fields), or under
        /// [`extra`](definitions.md#keys-under-extra), which takes only some of these keys.
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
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
    /// Renames the attribute.
    name: String,
    /// Replaces the spec's comment.
    description: String,
    /// `true` leaves the field out, and an update carries the server's value over. It is an error if Create
    /// requires the field, or Update does and no reply has it, unless `constants` gives it. `false` takes in
    /// a field that is [held](evolution.md), or that the spec marks internal or prerelease.
    omit: bool,
    /// `true` leaves the field to the hooks: it is no attribute, and they send and read it.
    by_hook: bool,
    /// Overrides the inferred mode. `owned` is only for what changes in place and has no default or fallback.
    mode: Mode,
    /// A value, as users write it. Used at creation, and when the argument is removed. Not for objects.
    default: Literal,
    /// A provider argument, which supplies the value at creation. `none` undoes a habit's.
    fallback: String,
    /// Makes up a name at creation: this text, such as `tf-`, then the noun and a random ending.
    /// `mode: required` turns it off.
    generate: String,
    /// `none`, or one of `api.localities`: where the objects are that this text
    /// [refers to](openapi.md#zones-and-regions), if its name misleads.
    locality: String,
    /// The pattern of the [resource names](google-apis.md#names) that it holds, such as
    /// `projects/{project}/topics/{topic}`. Users may give any ending of one, and the API is sent the whole.
    names: String,
    /// Makes an `extra` bool that two methods turn on and off:
    /// `{ on: PauseJob, off: ResumeJob, when: [state, PAUSED] }`.
    switch: SwitchSettings,
    /// The only [channel](cloud.md#channels) that has the field. In any other, it is left out.
    channel: String,
/// Overrides the [rule by name](definitions.md#what-is-inferred).
    sensitive: bool,
    /// `true` makes an output unknown in any plan that changes the object.
    volatile: bool,
    /// Whether zero or `""` differs from no value.
    nullable: bool,
    /// A number that users may write for no value, such as -1. It is never sent.
    unset: i64,
    /// Users write a count of bytes in this unit.
    unit: Unit,
    /// Shows an enum's values in this case, not as the spec spells them.
    case: Case,
    /// Shows some of an enum's values under other names: `{ proxy_protocol_none: none }`.
    values: IndexMap<String, String>,
    /// Makes a map of a list whose items have these two text fields: `[name, value]`.
    pairs: (String, String),
    /// Makes a list of a map of messages, each of which has its key in this text member too.
    keyed_by: String,
    /// A bool field of a single message, which the block's presence stands for: it is sent as true with the
    /// block, and as false without.
    by_flag: String,
/// Lets users write the value in another form than the API's.
    #[serde(rename = "as")]
    spelling: Spelling,
    /// The type of an `extra` attribute. The default is `string`.
    #[serde(rename = "type")]
    ty: TypeName,
    /// `true` makes a list a set, and shows a single block as a set of one.
    set: bool,
    /// A member's attribute name. Matches items by this member, whatever their order.
    key: String,
    /// `true` compares a list's items whatever their order, where no member can be the `key`.
    any_order: bool,
    /// `false` gives a secret no write-only twin, as when a read needs its value.
    write_only: bool,
    /// How users write a message, where `blocks` is on.
    syntax: Syntax,
    /// `true` lifts a single message's members into its holder.
    flatten: bool,
    /// Makes a bool of this name that says whether a single message is there. With `flatten`, the members
    /// stay too.
    presence: String,
    /// Adds to a single message a required text that says which field of its one-of is there:
    /// `{ name: type, of: { anytime: ANYTIME, weekly: WEEKLY } }`. Those with no members are no attributes.
    /// It implies `whole`.
    variant: VariantSettings,
    /// `true` stops an update's mask at this message, for a server that takes it only whole.
    whole: bool,
    /// `true` shows a list of messages as a map, under labels that users choose. Hooks convert between them.
    labelled: bool,
    /// Shares a list among attributes, by an enum of its items:
    /// `{ by: direction, into: { ingress: INGRESS, egress: EGRESS } }`.
    split: Split,
    /// A dotted path to read it from, starting at the reply message that holds it. Through a list, `ips.id`
    /// gathers from every item and `ips.0.id` takes the first. With `hook`, the `read` or `decode`
    /// [hook](hooks.md) sets it. `never` makes an argument input only.
    read: String,
    /// A method that fetches it by another call, which takes the id or a neighbour in the reply. It is that
    /// reply's field at `read`, or of the same name, or its items from every page, or else the whole reply.
    read_with: String,
    /// A method that changes this top-level field, and whose request has a field that ends in its name.
    /// Fields that name one method share one call, and a PUT carries them all. With `hook`, the `update` hook
    /// sends the change.
    update: String,
    /// Its name in the request of Update, or its dotted path in that of its own method.
    update_field: String,
    /// `true` clears it with `null`, not with its empty value.
    clear_with_null: bool,
    /// Which changes replace the object.
    replace: Replace,
    /// A bool attribute. A change, or with `when_smaller` a decrease, replaces the object if that is true,
    /// and is otherwise refused.
    replace_if: String,
    /// `false` says that no update can reset it, so removing it keeps its value.
    resets: bool,
    /// Siblings' attribute names. Neither can be set with the other.
    excludes: Vec<String>,
    /// `true`, or a message that says what to do instead, [deprecates](evolution.md) the attribute. `false`
    /// overrides the spec's mark.
    deprecated: Deprecation,
    /// The attribute's [former names](evolution.md). Each still works, with a warning. Not within a `plain`
    /// argument.
    renamed_from: Names,
    /// Texts that differ only in these ways are equal.
    same_but_for: Vec<Leeway>,
    /// `true` keeps its value when the server stops showing it, as for the id of a deleted source.
    remembered: bool,
    /// `true` gives this output to the data source alone. On an `extra` argument, it is for the
    /// [`find` hook](hooks.md), and may have an attribute's name.
    lookup_only: bool,
    /// Siblings' attribute names. When not configured, the attribute becomes unknown if one of these changes.
    /// A dotted path, such as `nic.id`, follows only that member.
    follows: Vec<String>,
    /// Values for [examples and tests](testing.md#samples).
    sample: Vec<Literal>,
    /// Names of top-level arguments, which the tests set whenever they set this field.
    sample_with: Vec<String>,
}

/// # Case
///
/// How users write an enum's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    /// As in `NETWORK_HDD`.
    Upper,
    /// As in `network_hdd`.
    Lower,
}

/// # Spelling
///
/// Another form than the API's, in which users write a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Spelling {
    /// Users write a number, where the API has text or an enum.
    Number,
    /// Users write text, where the API has a number, or a duration in seconds.
    Text,
    /// Users write JSON text, where the API has a message.
    Json,
    /// Users write a duration such as `1m30s`, where the API has text such as `90s`.
    Duration,
    /// Users write a duration, where the API has a number of milliseconds.
    Milliseconds,
    /// Users write a number of seconds, where the API has text such as `90s`.
    Seconds,
    /// Users write text, where the API has Base64.
    PlainText,
    /// Users read only the end of a resource name.
    LastSegment,
}

/// # Replacement
///
/// Which changes of an attribute replace the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Replace {
    /// Any change.
    Always,
    /// A number's decrease.
    WhenSmaller,
    /// None: a change is refused, as the API has a way to make it that the provider lacks.
    Never,
}

/// # Split
///
/// Shares one list among attributes, by an enum of its items.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Split {
    /// The items' enum field.
    pub by: String,
    /// For each new attribute, the enum value of its items. It must name each value once.
    pub into: IndexMap<String, String>,
}

/// # Switch
///
/// The methods that turn a bool on and off.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SwitchSettings {
    /// The method that makes it true.
    pub on: String,
    /// The method that makes it false.
    pub off: String,
    /// A dotted path in the object, and the value there that means true.
    pub when: (String, String),
}

/// # Variant
///
/// A text that says which field of a one-of is there.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VariantSettings {
    /// The attribute's name.
    pub name: String,
    /// For each field, the text that chooses it.
    pub of: IndexMap<String, String>,
    /// One of those texts, which makes the attribute optional.
    pub default: Option<String>,
}

/// # Type
///
/// The type of a provider argument, an `extra` attribute or a corrected field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TypeName {
    /// Text.
    #[default]
    String,
    /// A whole number of 64 bits.
    Integer,
    /// A number that may have a fraction.
    Number,
    /// `true` or `false`.
    Bool,
    /// A list of texts.
    Strings,
    /// A list of whole numbers.
    Integers,
    /// Any JSON value, which users write as text.
    Json,
    /// A map of texts.
    Map,
    /// A map of maps of texts.
    Maps,
    /// One object, whose members are further entries.
    Block,
    /// A list of objects, whose members are further entries.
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
            Self::Maps => (Collection::Map, Codec::TextMap),
            Self::Integers => (Collection::List, Self::Integer.shape().1),
            Self::Json => (Collection::One, Codec::Json { sparse: false }),
        }
    }
}
