//! One attribute as a line of Rust. These are most of a provider's code, so they skip the pretty-printer.
//!
//! `Debug` writes a text as a Rust literal, and a fieldless variant as its name.

use std::fmt::{Debug, Write};

use provgen_core::{Codec, Collection, Mode, Rule, Variant};

use super::methods::method_path;
use super::shapes::PLACEHOLDER;
use crate::model::{Attribute, Item, OnChange, Placing, Source};

/// Names only the members that differ from `Attribute::BLANK`.
pub fn entry(attribute: &Attribute, line: &mut String) {
    let item = match &attribute.item {
        Item::Scalar(Codec::Text) => None,
        Item::Scalar(scalar) => Some(format!("Item::Scalar(&Codec::{})", codec(scalar))),
        Item::Object(syntax, members) if members.is_empty() => {
            Some(format!("Item::Object(Syntax::{syntax:?}, &[])"))
        }
        Item::Object(syntax, _) => Some(format!("Item::Object(Syntax::{syntax:?}, &{PLACEHOLDER})")),
    };
    let flag = |is_on: bool| is_on.then(|| "true".to_owned());
    let names = |names: &[String]| slice(names, |name| format!("{name:?}"));
    let Attribute { collection, mode, .. } = attribute;
    let members = [
        ("collection", (*collection != Collection::One).then(|| format!("Collection::{collection:?}"))),
        ("item", item),
        ("mode", (*mode != Mode::Kept).then(|| format!("Mode::{mode:?}"))),
        ("sensitive", flag(attribute.sensitive)),
        ("write_only", flag(attribute.write_only)),
        ("remembered", flag(attribute.remembered)),
        ("lasting", flag(attribute.lasting)),
        ("leeway", slice(&attribute.leeway, |leeway| format!("Leeway::{leeway:?}"))),
        ("in_set", flag(attribute.in_set)),
        ("whole", flag(attribute.whole)),
        ("any_order", flag(attribute.any_order)),
        ("unset", some(&attribute.unset)),
        ("twist", attribute.twist.as_ref().map(|twist| format!("Some(&Twist::{twist:?})"))),
        ("deprecated", some(&attribute.deprecated)),
        ("former_names", names(&attribute.former_names)),
        ("arrived", flag(attribute.arrived)),
        ("carried", (!attribute.carried.is_empty()).then(|| format!("&{PLACEHOLDER}"))),
        ("nullable", flag(attribute.nullable)),
        ("needed", flag(attribute.needed)),
        ("create", some(&attribute.create)),
        ("update", some(&attribute.update)),
        ("update_needs", flag(attribute.update_needs)),
        ("read", (attribute.read != Source::Nowhere).then(|| format!("Source::{:?}", attribute.read))),
        (
            "join",
            attribute.join.as_ref().map(|(name, field)| {
                format!("Some(Join {{ method: &{}, field: {field:?} }})", method_path(name))
            }),
        ),
        ("share", some(&attribute.share)),
        ("pairs", some(&attribute.pairs)),
        (
            "placing",
            attribute.placing.as_ref().map(|placing| match placing {
                Placing::Name { pattern, sent } => {
                    format!("Some(Placing::Name {{ pattern: {pattern:?}, sent: NameForm::{sent:?} }})")
                }
                other => format!("Some(Placing::{other:?})"),
            }),
        ),
        ("generated", some(&attribute.generated)),
        ("on_change", on_change(&attribute.on_change)),
        ("replace_when_smaller", flag(attribute.replace_when_smaller)),
        ("replace_if", some(&attribute.replace_if)),
        ("default", some(&attribute.default.as_ref().map(ToString::to_string))),
        ("cleared", some(&attribute.cleared.as_ref().map(ToString::to_string))),
        ("fallback", some(&attribute.fallback)),
        ("rules", slice(&attribute.rules, rule)),
        ("update_rules", slice(&attribute.update_rules, rule)),
        ("excludes", names(&attribute.excludes)),
        ("one_required", names(&attribute.one_required)),
        ("follows", names(&attribute.follows)),
        ("volatile", flag(attribute.volatile)),
        ("key", some(&attribute.key)),
    ];
    let _ = write!(line, "    Attribute {{ name: {:?}, ", attribute.name);
    for (member, value) in members {
        line.extend(value.iter().flat_map(|value| [member, ": ", value, ", "]));
    }
    let _ = writeln!(line, "description: {:?}, ..Attribute::BLANK }},", attribute.description);
}

fn some(value: &Option<impl Debug>) -> Option<String> {
    value.is_some().then(|| format!("{value:?}"))
}

fn slice<T>(items: &[T], each: impl Fn(&T) -> String) -> Option<String> {
    (!items.is_empty()).then(|| format!("&[{}]", items.iter().map(each).collect::<Vec<_>>().join(", ")))
}

fn codec(codec: &Codec) -> String {
    match codec {
        Codec::Size(unit) => format!("Size(Unit::{unit:?})"),
        Codec::Enum { variants, numeric, open } => {
            let variants =
                slice(variants, |Variant { api, shown }| format!("Variant::new({api:?}, {shown:?})"));
            let variants = variants.as_deref().unwrap_or("&[]");
            format!("Enum {{ variants: Cow::Borrowed({variants}), numeric: {numeric}, open: {open} }}")
        }
        plain => format!("{plain:?}"),
    }
}

fn rule(Rule { subject, limit, operand }: &Rule) -> String {
    format!("Rule::new(Subject::{subject:?}, Limit::{limit:?}, {operand:?})")
}

fn on_change(on_change: &OnChange) -> Option<String> {
    match on_change {
        OnChange::Record => None,
        OnChange::Call(name, field) => Some(format!("OnChange::Call(&{}, {field:?})", method_path(name))),
        plain => Some(format!("OnChange::{plain:?}")),
    }
}
