//! What a spec says through protobuf options: Google's standard ones, and a cloud's own.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use prost_reflect::{DescriptorPool, DynamicMessage, ExtensionDescriptor, Value};
use provgen_core::{Limit, Rule, Subject};
use provgen_model::Field;
use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use super::range;

/// # Protobuf options
///
/// The full names of the extensions with which an API states each fact.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct OptionNames {
    /// The extension that says that a field is required.
    pub required: Option<String>,
    /// The extension that gives a regular expression for the value.
    pub pattern: Option<String>,
    /// The extension that gives a range for the value.
    pub value: Option<String>,
    /// The extension that gives a range for the value's length.
    pub length: Option<String>,
    /// The extension that gives a range for the number of items.
    pub size: Option<String>,
    /// The extension that says that items differ.
    pub unique: Option<String>,
    /// The extension that gives a `pattern` and a `length` for a map's keys.
    pub map_key: Option<String>,
    /// The extension that says that a one-of must be set.
    pub exactly_one: Option<String>,
    /// The extension that flags a field as internal or prerelease. Such a field is [left out](evolution.md)
    /// unless its definition names it. `google.api.field_visibility` is always read.
    pub unreleased: Option<String>,
    /// The extension that gives the `metadata` and `response` types of a method's operation.
    pub operation: Option<String>,
}

/// An extension, if this API has it.
pub(super) struct Extension(Option<ExtensionDescriptor>);

impl Extension {
    pub fn named(pool: &DescriptorPool, name: &str) -> Self {
        Self(pool.get_extension_by_name(name))
    }

    pub fn read<'a>(&self, options: &'a DynamicMessage) -> Option<&'a Value> {
        let wanted = self.0.as_ref()?;
        options.extensions().find(|(extension, _)| extension == wanted).map(|(_, value)| value)
    }

    pub fn is_on(&self, options: &DynamicMessage) -> bool {
        self.read(options) == Some(&Value::Bool(true))
    }

    pub fn text(&self, options: &DynamicMessage) -> Option<String> {
        self.read(options)?.as_str().map(str::to_owned)
    }
}

pub(super) struct Options {
    required: Extension,
    pattern: Extension,
    value: Extension,
    length: Extension,
    size: Extension,
    unique: Extension,
    map_key: Extension,
    unreleased: Extension,
    visibility: Extension,
    behaviour: Extension,
    pub exactly_one: Extension,
    pub operation: Extension,
    pub http: Extension,
}

impl Options {
    pub fn find(pool: &DescriptorPool, names: &OptionNames) -> Result<Self> {
        let named = |name: &Option<String>| {
            let find = |name| {
                pool.get_extension_by_name(name)
                    .with_context(|| format!("the sources have no option `{name}`"))
            };
            name.as_deref().map(find).transpose().map(Extension)
        };
        Ok(Self {
            required: named(&names.required)?,
            pattern: named(&names.pattern)?,
            value: named(&names.value)?,
            length: named(&names.length)?,
            size: named(&names.size)?,
            unique: named(&names.unique)?,
            map_key: named(&names.map_key)?,
            unreleased: named(&names.unreleased)?,
            visibility: Extension::named(pool, "google.api.field_visibility"),
            exactly_one: named(&names.exactly_one)?,
            operation: match &names.operation {
                None => Extension::named(pool, "google.longrunning.operation_info"),
                own => named(own)?,
            },
            behaviour: Extension::named(pool, "google.api.field_behavior"),
            http: Extension::named(pool, "google.api.http"),
        })
    }

    pub fn constrain(&self, field: &mut Field, options: &DynamicMessage) -> Result<()> {
        // The numbers are those of `google.api.FieldBehavior`.
        let behaviours = self.behaviour.read(options).and_then(Value::as_list).unwrap_or_default();
        let behaves = |number| behaviours.contains(&Value::EnumNumber(number));
        field.required = self.required.is_on(options) || behaves(2);
        field.output_only = behaves(3);
        field.input_only = behaves(4);
        field.immutable = behaves(5);
        field.unreleased = self.unreleased.is_on(options)
            || self.visibility.read(options).is_some_and(|rule| text_member(rule, "restriction").is_some());
        field.deprecated =
            options.get_field_by_name("deprecated").is_some_and(|flag| *flag == Value::Bool(true));

        let of_key = |name| self.map_key.read(options).and_then(|spec| text_member(spec, name));
        for (subject, pattern) in
            [(Subject::Value, self.pattern.text(options)), (Subject::Key, of_key("pattern"))]
        {
            field.rules.extend(pattern.map(|pattern| pattern_rule(subject, &pattern)));
        }
        for (subject, text) in [
            (Subject::Value, self.value.text(options)),
            (Subject::Length, self.length.text(options)),
            (Subject::Size, self.size.text(options)),
            (Subject::KeyLength, of_key("length")),
        ] {
            let Some(text) = text else { continue };
            field
                .rules
                .extend(range::rules(subject, &text).with_context(|| format!("`{text}` is not a range"))?);
        }
        if self.unique.is_on(options) {
            field.rules.push(Rule::new(Subject::Size, Limit::Unique, ""));
        }
        Ok(())
    }
}

/// A text member of an option's message, unless it is empty.
pub(super) fn text_member(option: &Value, name: &str) -> Option<String> {
    let member = option.as_message()?.get_field_by_name(name)?;
    member.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

/// Spells out the lower bound of `{,n}`, which Rust's regular expressions require.
pub(super) fn pattern_rule(subject: Subject, pattern: &str) -> Rule {
    static OPEN_REPEAT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{,([0-9]+)\}").expect("a valid pattern"));
    Rule {
        subject,
        limit: Limit::Matches,
        operand: OPEN_REPEAT.replace_all(pattern, "{0,$1}").into_owned().into(),
    }
}
