//! What holds among the attributes of one object: shares of a list, choices, and distinct names.

use std::collections::BTreeSet;

use provgen_core::{Codec, Collection};
use provgen_model::Type;

use super::context::{Context, Declared};
use super::nodes::{Choice, Node};
use super::{IDENTIFIER_RULE, is_identifier};
use crate::model::{Attribute, Source};

impl<'a> Context<'a> {
    /// The attribute itself, or one for each share that its `split` names.
    pub fn shares(&mut self, attribute: Attribute, node: &Node) -> Vec<Attribute> {
        let (api, declared) = (self.ground.api, &node.declared);
        let Some(split) = &declared.settings.split else { return vec![attribute] };
        let item = api.message_of(node.field()).filter(|_| node.field().collection == Collection::List);
        let Some(Type::Enum(listing)) = item.and_then(|item| item.field(&split.by)).map(|field| &field.ty)
        else {
            self.misplaced(declared, "split", &format!("a list whose items have an enum `{}`", split.by));
            return vec![attribute];
        };
        let values: BTreeSet<&String> = api
            .enums
            .get(listing)
            .iter()
            .flat_map(|listing| &listing.values)
            .map(|value| &value.name)
            .collect();
        if split.into.len() != values.len() || split.into.values().collect::<BTreeSet<_>>() != values {
            let values: Vec<&str> = values.into_iter().map(String::as_str).collect();
            self.problems
                .error(&declared.at, format!("`into` must name each of these once: {}", values.join(", ")));
        }
        let share = |(name, value): (&String, &String)| Attribute {
            name: name.clone(),
            description: format!("{} Those whose {} is `{value}`.", attribute.description, split.by),
            share: Some((split.by.clone(), value.clone())),
            ..attribute.clone()
        };
        split.into.iter().map(share).collect()
    }

    pub fn relate_siblings(
        &mut self,
        made: Vec<(Attribute, Node)>,
        extras: Vec<(Attribute, Declared)>,
    ) -> Vec<Attribute> {
        let choices: Vec<(String, Vec<Choice>)> = (made.iter())
            .map(|(attribute, node)| {
                (attribute.name.clone(), node.input().map(|slot| slot.choices.clone()).unwrap_or_default())
            })
            .collect();
        let switches: Vec<(String, String)> = (made.iter())
            .filter(|(attribute, _)| attribute.codec() == Some(&Codec::Presence))
            .map(|(attribute, node)| (attribute.name.clone(), format!("{}.", node.declared.path)))
            .collect();
        let scalars: Vec<String> = made
            .iter()
            .filter(|(attribute, _)| attribute.codec().is_some())
            .map(|(attribute, _)| attribute.name.clone())
            .collect();
        let mut all = Vec::new();
        for (position, (mut attribute, node)) in made.into_iter().enumerate() {
            relate_choices(&mut attribute, &choices[position].1, &choices);
            let around = switches.iter().filter(|(_, prefix)| node.declared.path.starts_with(prefix));
            if attribute.mode.is_computed() && attribute.default.is_none() && attribute.syntax().is_none() {
                attribute.follows.extend(around.map(|(name, _)| name.clone()));
                let is_read = attribute.read != Source::Nowhere;
                attribute.follows.extend(
                    attribute.excludes.iter().filter(|rival| is_read && scalars.contains(rival)).cloned(),
                );
            }
            all.push((attribute, node.declared));
        }
        all.extend(extras);
        self.check_names(&all);
        self.exclude_as_declared(&mut all);
        all.into_iter().map(|(attribute, _)| attribute).collect()
    }

    fn exclude_as_declared(&mut self, all: &mut [(Attribute, Declared)]) {
        let names: Vec<String> = all.iter().map(|(attribute, _)| attribute.name.clone()).collect();
        for position in 0..all.len() {
            let declared = all[position].1.clone();
            for name in declared.settings.excludes.iter().flatten() {
                let Some(rival) =
                    names.iter().position(|other| other == name).filter(|rival| *rival != position)
                else {
                    self.problems
                        .error(&declared.at, format!("`{}` has no sibling named `{name}`", names[position]))
                        .suggest(name, &names);
                    continue;
                };
                for (one, other) in [(position, rival), (rival, position)] {
                    let excludes = &mut all[one].0.excludes;
                    excludes.extend((!excludes.contains(&names[other])).then(|| names[other].clone()));
                }
            }
        }
    }

    fn check_names(&mut self, all: &[(Attribute, Declared)]) {
        let mut names = BTreeSet::new();
        let named = all.iter().flat_map(|(it, declared)| {
            [&it.name].into_iter().chain(&it.former_names).map(move |name| (name, declared))
        });
        for (name, declared) in named {
            if !is_identifier(name) {
                self.problems.error(&declared.at, format!("the name `{name}` {IDENTIFIER_RULE}"));
            }
            if !names.insert(name) && declared.settings.lookup_only != Some(true) {
                // A habit's line in cloud.yaml would not say which resource this is.
                let renamed =
                    all.iter().find(|(other, declared)| other.name == *name && declared.own.name.is_some());
                let declared = renamed.map_or(declared, |(_, declared)| declared);
                let at = if declared.at.file.path == self.entry.file.path {
                    declared.at.clone()
                } else {
                    self.at()
                };
                let problem = self.problems.error(&at, format!("two attributes are named `{name}`"));
                problem.help(format!("give `{}` another `name`, or `omit` it", declared.path));
            }
        }
        for (attribute, declared) in all {
            for followed in attribute.follows.iter().filter(|path| {
                path.split('.')
                    .try_fold(all.iter().map(|(sibling, _)| sibling).collect(), members_of)
                    .is_none()
            }) {
                let message = format!("`{}` has no sibling named `{followed}`", attribute.name);
                self.problems.error(&declared.at, message).suggest(followed, &names);
            }
        }
    }
}

/// The attributes that cannot be sent with a field that is none.
pub(super) fn rivals_of(node: &Node, made: &[(Attribute, Node)]) -> Vec<String> {
    let choices = |node: &Node| node.input().map(|slot| slot.choices.clone()).unwrap_or_default();
    let own = choices(node);
    let is_rival =
        |other: &Node| choices(other).iter().any(|other| own.iter().any(|ours| ours.is_rival_of(other)));
    made.iter().filter(|(_, other)| is_rival(other)).map(|(attribute, _)| attribute.name.clone()).collect()
}

impl Choice {
    fn is_rival_of(&self, other: &Self) -> bool {
        self.group == other.group && self.alternative != other.alternative
    }
}

fn relate_choices(attribute: &mut Attribute, own: &[Choice], siblings: &[(String, Vec<Choice>)]) {
    let those_with = |is_wanted: &dyn Fn(&Choice) -> bool| -> Vec<String> {
        siblings
            .iter()
            .filter(|(_, choices)| choices.iter().any(is_wanted))
            .map(|(name, _)| name.clone())
            .collect()
    };
    attribute.excludes = those_with(&|other| own.iter().any(|ours| ours.is_rival_of(other)));
    // An alternative that is no attribute may be sent by a hook.
    let is_whole = |choice: &Choice| {
        let offered =
            siblings.iter().flat_map(|(_, choices)| choices).filter(|other| other.group == choice.group);
        offered.map(|other| &other.alternative).collect::<BTreeSet<_>>().len() == choice.size
    };
    if let Some(required) = own.iter().find(|choice| choice.required && is_whole(choice)) {
        attribute.one_required = those_with(&|other| other.group == required.group);
    }
    // A field that one alternative requires is not required of the others.
    if !own.is_empty() && attribute.needed && !attribute.excludes.is_empty() {
        attribute.needed = false;
        attribute.mode = provgen_core::Mode::Kept;
    }
}

fn members_of<'a>(attributes: Vec<&'a Attribute>, name: &str) -> Option<Vec<&'a Attribute>> {
    Some(attributes.into_iter().find(|attribute| attribute.name == name)?.members().iter().collect())
}
