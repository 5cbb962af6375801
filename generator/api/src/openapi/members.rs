//! Gathers an object's members from all of its parts and variants.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use provgen_model::{OneOf, short_name};
use serde_json::Value;

use super::view::{Choice, MOST_DEPTH, Part, View};

#[derive(Default)]
pub(super) struct Members<'a> {
    pub by_name: IndexMap<&'a str, Member<'a>>,
    pub required: IndexSet<&'a str>,
    pub one_ofs: Vec<OneOf>,
}

#[derive(Default)]
pub(super) struct Member<'a> {
    /// Schemas that all hold.
    pub always: Vec<Part<'a>>,
    /// Schemas that hold in one variant each.
    pub in_variants: Vec<Part<'a>>,
    /// The named schema that declares it, if only one does.
    pub owner: Option<&'a str>,
    /// For a discriminator, the names of the variants.
    pub tags: IndexSet<String>,
}

impl<'a> Members<'a> {
    pub fn of(view: &View<'a>) -> Self {
        let mut members = Self::gather(view, &mut HashSet::new(), 0);
        members.discriminate(view);
        let groups = members.by_name.iter().filter_map(|(name, member)| {
            Some((*name, member.always.first()?.extension("x-one-of").as_str()?))
        });
        for one_of in one_ofs_of_groups(groups) {
            let is_same = |other: &OneOf| {
                other.fields.len() == one_of.fields.len()
                    && other.fields.iter().all(|name| one_of.fields.contains(name))
            };
            if !members.one_ofs.iter().any(is_same) {
                members.one_ofs.push(one_of);
            }
        }
        members
    }

    fn gather(view: &View<'a>, merged: &mut HashSet<(&'a str, bool)>, depth: usize) -> Self {
        let mut members = Self::default();
        // A schema's own members follow those that it takes from others.
        let (extending, plain): (Vec<&Part>, Vec<&Part>) =
            view.parts.iter().partition(|part| !part.rules.all_of.is_empty());
        for part in plain.into_iter().chain(extending.into_iter().rev()) {
            members.required.extend(part.rules.required.iter().map(String::as_str));
            for name in part.extension("x-order").as_array().into_iter().flatten().filter_map(Value::as_str) {
                let schema =
                    part.rules.properties.get(name).and_then(|schema| Part::at(view.schemas, schema));
                let member = members.by_name.entry(name).or_default();
                member.owner = part.owner.filter(|_| member.always.is_empty());
                // The later part refines the earlier, so it has the first word.
                member.always.splice(..0, schema);
            }
        }
        for choice in &view.choices {
            if depth < MOST_DEPTH && merged.insert((choice.place, choice.is_exclusive)) {
                let variants = choice.variants.iter().map(|variant| View::of(view.schemas, &[*variant]));
                let variants = variants.map(|variant| Self::gather(&variant, merged, depth + 1)).collect();
                members.merge(choice, variants);
            }
        }
        members
    }

    fn merge(&mut self, choice: &Choice, variants: Vec<Self>) {
        if choice.is_exclusive {
            self.one_ofs.extend(exact_one_of(&variants));
        }
        for (name, of_variant) in variants.into_iter().flat_map(|variant| variant.by_name) {
            let member = self
                .by_name
                .entry(name)
                .or_insert_with(|| Member { owner: of_variant.owner, ..Member::default() });
            if member.always.is_empty() && member.owner != of_variant.owner {
                member.owner = None;
            }
            member.in_variants.extend(of_variant.always.first());
            member.in_variants.extend(of_variant.in_variants);
        }
    }

    fn discriminate(&mut self, view: &View<'a>) {
        let Some(discriminator) = view.first(|part| part.data.discriminator.as_ref()) else { return };
        let property = discriminator.property_name.as_str();
        let mut tags: IndexSet<String> = discriminator.mapping.keys().cloned().collect();
        for variant in view.variants() {
            let is_mapped = |name: &str| {
                let mut targets =
                    discriminator.mapping.values().filter_map(|target| target.rsplit('/').next());
                targets.any(|target| {
                    target == name || target.strip_suffix(short_name(target)) == Some(&format!("{name}."))
                })
            };
            let members = Self::gather(&variant, &mut HashSet::new(), MOST_DEPTH);
            let own = members
                .by_name
                .get(property)
                .map(|member| View::of(view.schemas, &member.always).listed_values());
            let own: Vec<&str> = own.into_iter().flatten().filter_map(Value::as_str).collect();
            match variant.name {
                Some(name) if is_mapped(name) => {}
                Some(name) if own.is_empty() => tags.extend([name.to_owned()]),
                _ => tags.extend(own.into_iter().map(str::to_owned)),
            }
        }
        // A variant on its own keeps its member as declared.
        let is_inherited = view.choices.is_empty()
            && view.parts.iter().any(|part| {
                part.data.discriminator.is_some() && part.name.is_some() && part.name != view.name
            });
        if !tags.is_empty() && !is_inherited {
            self.by_name.entry(property).or_default().tags = tags;
        }
    }
}

/// Fields that share an `x-one-of` group, from pairs of a field and its group.
pub(super) fn one_ofs_of_groups<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<OneOf> {
    let mut groups: IndexMap<&str, Vec<String>> = IndexMap::new();
    for (field, group) in pairs {
        groups.entry(group).or_default().push(field.to_owned());
    }
    groups
        .into_values()
        .filter(|fields| fields.len() > 1)
        .map(|fields| OneOf { fields, required: false })
        .collect()
}

/// "Exactly one of these", if each variant differs from the rest only by one member that it requires.
fn exact_one_of(variants: &[Members]) -> Option<OneOf> {
    let mut fields = IndexSet::new();
    for variant in variants {
        let is_required_by_all = |name: &str| variants.iter().all(|other| other.required.contains(name));
        let is_in_all = |name: &str| variants.iter().all(|other| other.by_name.contains_key(name));
        let mut own = variant.required.iter().filter(|name| !is_required_by_all(name));
        let (Some(name), None) = (own.next(), own.next()) else { return None };
        if variant.by_name.keys().any(|other| other != name && !is_in_all(other)) || !fields.insert(*name) {
            return None;
        }
    }
    Some(OneOf { fields: fields.into_iter().map(str::to_owned).collect(), required: true })
}

/// Keeps only the fields that remain, and the choices that are still one.
pub(super) fn prune(one_ofs: &mut Vec<OneOf>, remains: impl Fn(&str) -> bool) {
    one_ofs.retain_mut(|one_of| {
        one_of.required &= one_of.fields.iter().all(|name| remains(name));
        one_of.fields.retain(|name| remains(name));
        one_of.fields.len() > 1
    });
}
