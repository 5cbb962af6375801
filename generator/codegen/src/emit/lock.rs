//! `schema.lock`: every name, type and flag that users depend on, a line each.

use std::collections::HashMap;

use provgen_core::{Codec, Value};

use crate::model::Placing;
use crate::model::{Attribute, OnChange, Provider, Source};

const HEADER: &str = "# Written by `gen generate`. Commit it, and review its changes.\nformat 1\n";

pub fn lock(provider: &Provider) -> String {
    let mut writer = Writer { text: HEADER.to_owned(), shapes: HashMap::new() };
    writer.section("provider", &provider.name, "", &provider.arguments);
    for resource in &provider.resources {
        writer.section(
            "resource",
            &resource.name,
            &format!(" import={}", resource.import_format()),
            &resource.attributes,
        );
        if let Some(source) = &resource.data_source {
            writer.section("data", &resource.name, "", &source.attributes);
        }
    }
    for query in &provider.queries {
        writer.section("data", &query.name, "", &query.attributes);
    }
    writer.text
}

struct Writer {
    text: String,
    /// The place where each shape was first written.
    shapes: HashMap<String, String>,
}

impl Writer {
    fn section(&mut self, kind: &str, name: &str, facts: &str, attributes: &[Attribute]) {
        self.text += &format!("\n{kind} {name}{facts}\n");
        self.members(&format!("{kind}:{name}"), "", attributes);
    }

    fn members(&mut self, section: &str, prefix: &str, attributes: &[Attribute]) {
        for attribute in by_name(attributes) {
            let path = format!("{prefix}{}", attribute.name);
            self.text += &format!("  {path}: {}", facts(attribute));
            let place = format!("{section}.{path}");
            let first = (!attribute.members().is_empty())
                .then(|| self.shapes.entry(shape(attribute)).or_insert(place.clone()));
            match first.filter(|first| **first != place) {
                Some(first) => self.text += &format!(" like={first}\n"),
                None => {
                    self.text.push('\n');
                    self.members(section, &format!("{path}."), attribute.members());
                }
            }
        }
    }
}

/// Sorted, so that reordering a spec changes nothing.
fn by_name(attributes: &[Attribute]) -> Vec<&Attribute> {
    let mut sorted: Vec<&Attribute> = attributes.iter().collect();
    sorted.sort_by_key(|attribute| &attribute.name);
    sorted
}

fn shape(attribute: &Attribute) -> String {
    by_name(attribute.members())
        .into_iter()
        .map(|member| format!("{} {}({})", member.name, facts(member), shape(member)))
        .collect()
}

fn facts(attribute: &Attribute) -> String {
    let sorted = |mut names: Vec<&str>| {
        names.sort_unstable();
        names.join(",")
    };
    let listed = |label: &str, names: &[String]| {
        (!names.is_empty()).then(|| format!("{label}={}", sorted(names.iter().map(String::as_str).collect())))
    };
    let flag = |is_on: bool, word: &str| is_on.then(|| word.to_owned());
    let form = attribute.codec().and_then(|codec| match codec {
        Codec::Size(unit) => Some(format!("unit={unit:?}")),
        Codec::Enum { variants, .. } => Some(format!(
            "values={}",
            sorted(variants.iter().map(|variant| variant.shown.as_ref()).collect())
        )),
        Codec::Duration | Codec::Milliseconds => Some("form=duration".to_owned()),
        Codec::Seconds | Codec::SecondsAsText => Some("unit=s".to_owned()),
        Codec::Instant { .. } => Some("form=time".to_owned()),
        Codec::Base64 => Some("form=base64".to_owned()),
        Codec::Json { .. } => Some("form=json".to_owned()),
        Codec::Integer { .. } | Codec::NumberAsText | Codec::IntegerAsText => Some("form=integer".to_owned()),
        Codec::Text | Codec::PlainText | Codec::Bool | Codec::Float { .. } | Codec::Presence => None,
    });
    let optional = [
        flag(attribute.on_change == OnChange::Replace, "replaces"),
        flag(matches!(attribute.on_change, OnChange::Refuse(_)), "refuses-change"),
        flag(attribute.replace_when_smaller, "replaces-when-smaller"),
        flag(attribute.read == Source::Nowhere, "input-only"),
        flag(matches!(attribute.placing, Some(Placing::Reference { .. })), "reference"),
        flag(attribute.generated.is_some(), "generated"),
        (!attribute.leeway.is_empty()).then(|| {
            format!(
                "same-but-for={}",
                attribute.leeway.iter().map(|it| format!("{it:?}")).collect::<Vec<_>>().join(",")
            )
        }),
        flag(attribute.in_set, "in-set"),
        flag(attribute.sensitive, "sensitive"),
        flag(attribute.deprecated, "deprecated"),
        form,
        attribute.default.as_ref().map(|default| format!("default={default}")),
        attribute.fallback.as_ref().map(|argument| format!("fallback={argument}")),
        attribute.replace_if.as_ref().map(|flag| format!("replaces-if={flag}")),
        attribute.key.as_ref().map(|key| format!("key={key}")),
        listed("excludes", &attribute.excludes),
        listed("one-required", &attribute.one_required),
    ];
    let rules = attribute
        .rules
        .iter()
        .map(|rule| format!("{:?}.{:?}={}", rule.subject, rule.limit, Value::from(rule.operand.as_ref())));
    let leading = [attribute.type_name().replace(' ', "-"), format!("{:?}", attribute.mode).to_lowercase()];
    leading.into_iter().chain(optional.into_iter().flatten()).chain(rules).collect::<Vec<_>>().join(" ")
}
