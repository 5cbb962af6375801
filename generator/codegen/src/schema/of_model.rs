//! Picks from the resource model what users depend on.

use std::sync::Arc;

use provgen_core::{Codec, FIRST_SCHEMA_VERSION, Syntax};

use super::{Entry, Facts, Key, Members, Schema, Section, SectionKind};
use crate::hooks::has_hook;
use crate::model::{Attribute, History, OnChange, Placing, Provider, Resource, Source, walk};

impl Schema {
    pub(crate) fn of(provider: &Provider) -> Self {
        let section = |kind, name: &String, facts, attributes| Section {
            kind,
            name: name.clone(),
            facts,
            members: members(attributes, ""),
        };
        let mut own = section(SectionKind::Provider, &provider.name, Facts::default(), &provider.arguments);
        for entry in Arc::make_mut(&mut own.members) {
            let variable = provider.variables.iter().find(|(argument, _)| *argument == entry.name);
            entry.facts.add_text(Key::Variable, variable.map(|(_, variable)| variable));
        }
        let mut sections = vec![own];
        for resource in &provider.resources {
            sections.push(section(
                SectionKind::Resource,
                &resource.name,
                of_resource(resource),
                &resource.attributes,
            ));
            let beside =
                |kind, attributes| section(kind, &resource.name, of_history(&resource.history), attributes);
            if let Some(source) = &resource.data_source {
                sections.extend(
                    kinds_of_lookup(true, source.is_ephemeral).map(|kind| beside(kind, &source.attributes)),
                );
            }
            sections
                .extend(resource.listing.iter().map(|listing| beside(SectionKind::List, &listing.arguments)));
        }
        for query in &provider.queries {
            let kinds = kinds_of_lookup(query.is_data_source, query.is_ephemeral);
            sections.extend(
                kinds.map(|kind| section(kind, &query.name, of_history(&query.history), &query.attributes)),
            );
        }
        Self { sections }
    }
}

fn kinds_of_lookup(is_data_source: bool, is_ephemeral: bool) -> impl Iterator<Item = SectionKind> {
    is_data_source
        .then_some(SectionKind::Data)
        .into_iter()
        .chain(is_ephemeral.then_some(SectionKind::Ephemeral))
}

fn of_history(history: &History) -> Facts {
    let mut facts = Facts::default();
    facts.add_list(Key::Was, &history.former_names);
    facts.add_flag(Key::Deprecated, history.deprecated.is_some());
    facts
}

fn of_resource(resource: &Resource) -> Facts {
    let (mut facts, steps) = (of_history(&resource.history), resource.history.upgrades.len() as i64);
    facts.add_text(Key::Import, Some(resource.import_format()));
    facts.add_text(
        Key::Id,
        resource
            .id
            .last()
            .filter(|_| resource.short_id && resource.id.len() > 1)
            .map(|own| format!("<{}>", own.field)),
    );
    facts.add_text(Key::Identity, Some(resource.identity().join(",")));
    facts.add_text(Key::Version, (steps > 0).then(|| (FIRST_SCHEMA_VERSION + steps).to_string()));
    facts.add_list(Key::MovedFrom, &resource.history.moved_from);
    facts.add_flag(Key::SameHook, has_hook(resource.hooks.as_ref().map(|hooks| &hooks.file), "same"));
    facts
}

/// `holder` is the path under `fields` of the attribute that holds them.
fn members(attributes: &[Attribute], holder: &str) -> Members {
    let entry = |attribute: &Attribute| Entry {
        name: attribute.name.clone(),
        ty: attribute.type_name().replace(' ', "-"),
        mode: attribute.mode,
        facts: of_attribute(attribute, holder),
        members: members(attribute.members(), &attribute.setting),
    };
    let mut entries: Vec<Entry> = attributes.iter().map(entry).collect();
    entries.sort_by(|left, right| left.name.cmp(&right.name));
    Arc::new(entries)
}

fn of_attribute(attribute: &Attribute, holder: &str) -> Facts {
    let mut facts = attribute.codec().map(of_codec).unwrap_or_default();
    let field = attribute.setting.strip_prefix(holder).map(|rest| rest.trim_start_matches('.'));
    // A plain value has no flags on its members, so one secret hides it all.
    let hides_secret = attribute.syntax() == Some(Syntax::Plain)
        && walk(attribute.members()).iter().any(|(_, member)| member.sensitive);
    for (key, is_on) in [
        (Key::Replaces, attribute.on_change == OnChange::Replace),
        (Key::RefusesChange, matches!(attribute.on_change, OnChange::Refuse(_))),
        (Key::ReplacesWhenSmaller, attribute.replace_when_smaller),
        (Key::InputOnly, attribute.read == Source::Nowhere),
        (Key::Reference, matches!(attribute.placing, Some(Placing::Reference { .. } | Placing::Name { .. }))),
        (Key::Generated, attribute.generated.is_some()),
        (Key::InSet, attribute.in_set),
        (Key::Sensitive, attribute.sensitive || hides_secret),
        (Key::Deprecated, attribute.deprecated.is_some()),
        (Key::WriteOnly, attribute.write_only),
        (Key::Arrived, attribute.arrived),
        (Key::RepeatsId, attribute.repeats_id),
    ] {
        facts.add_flag(key, is_on);
    }
    facts.add_text(Key::Field, field.filter(|field| !field.is_empty() && *field != attribute.name));
    facts.add_text(Key::Fallback, attribute.fallback.as_ref());
    facts.add_text(Key::ReplacesIf, attribute.replace_if.as_ref());
    facts.add_text(Key::ItemKey, attribute.key.as_ref());
    facts.add_list(Key::Was, &attribute.former_names);
    facts.add_list(Key::SameButFor, attribute.leeway.iter().map(|leeway| format!("{leeway:?}")));
    facts.add_list(Key::Excludes, &attribute.excludes);
    facts.add_list(Key::OneRequired, &attribute.one_required);
    attribute.default.iter().for_each(|default| facts.add_written(Key::Default, default.to_string()));
    for (in_update, rules) in [(false, &attribute.rules), (true, &attribute.update_rules)] {
        for rule in rules {
            let mut operands: Vec<&str> = vec![&rule.operand];
            if rule.limit == provgen_core::Limit::OneOf {
                operands = rule.operand.split(',').collect();
                operands.sort_by_key(|operand| provgen_core::time::magnitude(operand));
            }
            facts.add_text(Key::Rule(in_update, rule.subject, rule.limit), Some(operands.join(",")));
        }
    }
    facts
}

fn of_codec(codec: &Codec) -> Facts {
    let mut facts = Facts::default();
    let (key, word) = match codec {
        Codec::Enum { variants, open, .. } => {
            facts.add_list(Key::Values, variants.iter().map(|variant| &variant.shown));
            facts.add_flag(Key::Open, *open);
            return facts;
        }
        Codec::Text
        | Codec::PlainText
        | Codec::LastSegment
        | Codec::Bool
        | Codec::Float { .. }
        | Codec::Presence
        | Codec::TextMap => return facts,
        Codec::Size(unit) => (Key::Unit, format!("{unit:?}")),
        Codec::Seconds | Codec::SecondsAsText => (Key::Unit, "s".to_owned()),
        Codec::Duration | Codec::DurationInSeconds | Codec::Milliseconds => {
            (Key::Form, "duration".to_owned())
        }
        Codec::Instant { .. } => (Key::Form, "time".to_owned()),
        Codec::Base64 => (Key::Form, "base64".to_owned()),
        Codec::FloatAsText => (Key::Form, "number".to_owned()),
        Codec::Json { .. } => (Key::Form, "json".to_owned()),
        Codec::Integer { .. } | Codec::NumberAsText | Codec::IntegerAsText => {
            (Key::Form, "integer".to_owned())
        }
    };
    facts.add_text(key, Some(word));
    facts
}
