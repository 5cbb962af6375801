//! One argument or output, and where it lives in the API's messages.

use provgen_core::Leeway;
use provgen_core::{CHOICE, Codec, Collection, Mode, NameForm, Rule, Syntax, Value, Variant};

use super::Method;

/// Each API path is dotted, and starts at the message of the attribute that holds this one.
#[derive(Clone, Copy)]
pub struct Attribute {
    pub name: &'static str,
    pub description: &'static str,
    pub collection: Collection,
    pub item: Item,
    pub mode: Mode,
    pub sensitive: bool,
    /// Whether it is the [twin](crate::engine::write_only) of a secret.
    pub write_only: bool,
    /// Whether the server may stop showing it, though it has not changed.
    pub remembered: bool,
    /// Whether no update can take it back to its default.
    pub lasting: bool,
    /// Whether a single object shows as a set of at most one, and not as a list.
    pub in_set: bool,
    /// Whether an update's mask stops here.
    pub whole: bool,
    /// Whether the order of its items means nothing, though it is a list.
    pub any_order: bool,
    /// A number that stands for no value.
    pub unset: Option<i64>,
    pub twist: Option<&'static Twist>,
    pub leeway: &'static [Leeway],
    /// What to do instead.
    pub deprecated: Option<&'static str>,
    /// Each still works, with a warning.
    pub former_names: &'static [&'static str],
    /// Whether the API gained it after users could configure the object that holds it.
    pub arrived: bool,
    /// Members that are no attributes, which an update sends back as the server has them.
    pub carried: &'static [Attribute],
    /// Whether an empty value means something other than none.
    pub nullable: bool,
    /// Whether the API refuses to go without it, even where a default makes it optional for users.
    pub needed: bool,
    pub create: Option<&'static str>,
    pub update: Option<&'static str>,
    /// Whether every update request must carry it, changed or not.
    pub update_needs: bool,
    pub read: Source,
    pub join: Option<Join>,
    /// For a share of an API list: the field, and the value that this share's items have in it.
    pub share: Option<(&'static str, &'static str)>,
    /// For a map that the API has as a list: the fields of an item that hold its key and its value.
    pub pairs: Option<(&'static str, &'static str)>,
    pub placing: Option<Placing>,
    pub on_change: OnChange,
    pub replace_when_smaller: bool,
    /// A top-level flag without which a change that replaces is refused.
    pub replace_if: Option<&'static str>,
    /// As JSON.
    pub default: Option<&'static str>,
    /// The JSON that resets it in an update that sends only what changed. With none, nothing can.
    pub cleared: Option<&'static str>,
    /// The provider's argument that stands in at creation.
    pub fallback: Option<&'static str>,
    /// The start of the value that is made up at creation, if none is given.
    pub generated: Option<&'static str>,
    pub rules: &'static [Rule],
    /// What an update demands beyond `rules`.
    pub update_rules: &'static [Rule],
    /// Siblings that cannot be set together with this.
    pub excludes: &'static [&'static str],
    /// Siblings, this one included, of which one must be set.
    pub one_required: &'static [&'static str],
    /// Siblings whose change makes the server choose this value anew.
    pub follows: &'static [&'static str],
    /// Whether any update may change this output.
    pub volatile: bool,
    /// The member that identifies an item.
    pub key: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum Item {
    Scalar(&'static Codec),
    Object(Syntax, &'static [Attribute]),
}

/// A rare way in which the API's form differs from the attribute's.
pub enum Twist {
    /// The enum value that a reply leaves out, as protobuf's JSON does with the first.
    Implied(&'static str),
    /// The API has a map of the list's items, each under the value of this field.
    KeyedBy(&'static str),
    /// This field of the message is true exactly when the object is there.
    Flagged(&'static str),
}

/// Where a refresh finds the value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Nowhere,
    Reply(&'static str),
    /// The engine or a hook fills it in.
    Code,
}

/// Another call, whose reply is the first step of the attribute's read path.
#[derive(Clone, Copy)]
pub struct Join {
    pub method: &'static Method,
    /// The field, in both the holding message and the request, that says what to read. With none, the id does.
    pub field: Option<&'static str>,
}

/// What an attribute has to do with zones and regions, each kind of which is known by its pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    /// It says where the object is.
    Locality(&'static str),
    /// It holds ids, which may have `any` locality before them. They name objects in a `target` one.
    Reference { any: &'static str, target: Option<&'static str> },
    /// It holds resource names of this pattern, or any ending of one.
    Name { pattern: &'static str, sent: NameForm },
}

#[derive(Clone, Copy)]
pub enum OnChange {
    Update,
    /// A method of its own, and the request field that takes the value.
    Call(&'static Method, &'static str),
    /// The resource's `update` hook sends it.
    Hook,
    /// Only the state changes.
    Record,
    Replace,
    Refuse(&'static str),
}

impl Attribute {
    /// What generated tables start from: an optional text that the API knows nothing of.
    pub const BLANK: Self = Self {
        name: "",
        description: "",
        collection: Collection::One,
        item: Item::Scalar(&Codec::Text),
        mode: Mode::Kept,
        sensitive: false,
        write_only: false,
        remembered: false,
        lasting: false,
        in_set: false,
        whole: false,
        any_order: false,
        unset: None,
        twist: None,
        leeway: &[],
        deprecated: None,
        former_names: &[],
        arrived: false,
        carried: &[],
        nullable: false,
        needed: false,
        create: None,
        update: None,
        update_needs: false,
        read: Source::Nowhere,
        join: None,
        share: None,
        pairs: None,
        placing: None,
        generated: None,
        on_change: OnChange::Record,
        replace_when_smaller: false,
        replace_if: None,
        default: None,
        cleared: None,
        fallback: None,
        rules: &[],
        update_rules: &[],
        excludes: &[],
        one_required: &[],
        follows: &[],
        volatile: false,
        key: None,
    };

    pub fn members(&self) -> &'static [Attribute] {
        match self.item {
            Item::Object(_, members) => members,
            Item::Scalar(_) => &[],
        }
    }

    pub fn codec(&self) -> Option<&'static Codec> {
        match self.item {
            Item::Scalar(codec) => Some(codec),
            Item::Object(..) => None,
        }
    }

    pub fn syntax(&self) -> Option<Syntax> {
        match self.item {
            Item::Object(syntax, _) => Some(syntax),
            Item::Scalar(_) => None,
        }
    }

    /// Its value in an object, under whichever of its names has one.
    pub fn under_any_name<'a>(&self, object: &'a Value) -> &'a Value {
        let former = self.former_names.iter().map(|name| object.get(name));
        let given = [object.get(self.name)].into_iter().chain(former).filter(|value| !value.is_null());
        given
            .min_by_key(|value| matches!(value, Value::List(items) if items.is_empty()))
            .unwrap_or(Value::NULL)
    }

    pub fn reply_path(&self) -> Option<&'static str> {
        if let Source::Reply(path) = self.read { Some(path) } else { None }
    }

    /// Servers show a secret once at most, whatever their spec says.
    pub fn may_be_withheld(&self) -> bool {
        self.sensitive || self.remembered
    }

    pub fn is_readable(&self) -> bool {
        self.read != Source::Nowhere
    }

    pub fn changes_in_place(&self) -> bool {
        !matches!(self.on_change, OnChange::Replace | OnChange::Refuse(_))
    }

    /// Whether a configured value only leaves the choice to the server, as the API cannot tell it from none.
    pub fn is_blank(&self, value: &Value) -> bool {
        let is_blank_number = matches!(self.codec(), Some(Codec::Enum { .. })) && value.integer() == Some(0);
        let is_blank_text = *value == "".into() && !(self.nullable && self.codec() == Some(&Codec::Text));
        self.mode == Mode::Kept && (is_blank_text || is_blank_number)
    }

    pub fn is_presence(&self) -> bool {
        self.codec() == Some(&Codec::Presence)
    }

    /// Whether its value is the name of the one field of a one-of that the holding message has.
    pub fn chooses(&self) -> bool {
        [self.create, self.update, self.reply_path()].contains(&Some(CHOICE))
    }

    /// The fields among which it [chooses](Self::chooses).
    pub fn alternatives(&self) -> impl Iterator<Item = &'static str> {
        let variants: &[Variant] = match self.codec() {
            Some(Codec::Enum { variants, .. }) if self.chooses() => variants,
            _ => &[],
        };
        variants.iter().map(|variant| variant.api.as_ref())
    }

    pub fn cleared_value(&self) -> Option<Value> {
        Value::from_json(self.cleared?).ok()
    }

    pub fn default_value(&self) -> Option<Value> {
        Value::from_json(self.default?).ok()
    }

    /// Applies `convert` to the value, or to each element if this is a collection.
    pub fn map_each(&self, value: &Value, mut convert: impl FnMut(&Value) -> Value) -> Value {
        let mut if_known = |value: &Value| match value {
            Value::Null | Value::Unknown => value.clone(),
            known => convert(known),
        };
        match (self.collection, value) {
            (Collection::One, _) => if_known(value),
            (Collection::List | Collection::Set, Value::List(_))
            | (Collection::Map, Value::Map(_))
            | (_, Value::Unknown) => value.map_elements(if_known),
            _ => Value::Null,
        }
    }
}

pub fn find(attributes: &'static [Attribute], name: &str) -> Option<&'static Attribute> {
    attributes.iter().find(|attribute| attribute.name == name)
}
