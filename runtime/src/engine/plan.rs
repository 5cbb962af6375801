//! Works out the next state from the prior one and the configuration, and what each change takes.

use provgen_core::{Collection, Mode, Path, Step, Syntax, Value};
use serde::{Deserialize, Serialize};

use super::compare::{Comparer, canonical, is_ordered};
use super::omitted::as_meant;
use super::pairing::{partner_in, reversed};
use super::{Record, locality};
use crate::Diagnostics;

use crate::hooks::Proposal;
use crate::tables::{Attribute, Item, OnChange, Resource, find};

#[derive(Clone, Debug)]
pub struct Plan {
    pub state: Value,
    /// All that an update sends. A difference in the state that is not here is only recorded.
    pub changes: Vec<Change>,

    pub diagnostics: Diagnostics,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub path: Path,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Send,
    Replace,
    /// With the reason, and what the user can do.
    Refuse(String),
}

/// Plans a creation when `prior` is null. `settings` are the provider's. Equal input gives an equal plan.
pub fn plan(
    settings: &Value,
    resource: &Resource,
    prior: &Value,
    config: &Value,
    record: Option<&Record>,
) -> Plan {
    let config = &as_meant(resource.attributes, config);
    let mut planner = Planner {
        resource,
        comparer: Comparer::of(resource, prior),
        settings,
        whole: (prior, config),
        adopting: record.is_none(),
        changes: Vec::new(),
        diagnostics: Diagnostics::default(),
    };
    let origin = if prior.is_null() { Origin::Created } else { Origin::Existing };
    let recorded = record.map_or(Value::NULL, |record| &record.0);
    let root =
        Place { path: Path::default(), prior, config, recorded, origin, key: None, may_keep_spelling: true };
    let mut state = planner.object(resource.attributes, &root);
    planner.plan_labels(&mut state);
    if !planner.changes.is_empty() {
        unsettle(resource.attributes, &mut state, |output| output.volatile);
    }
    let Planner { changes, mut diagnostics, .. } = planner;
    resource.check_ancestors(config, &mut diagnostics);
    // `destroy` runs an ordinary plan first, so a refusal must not be an error yet.
    if changes.iter().all(|change| change.effect != Effect::Replace) {
        locality::check_references(resource.attributes, config, &state, &mut diagnostics);
        for Change { path, effect } in &changes {
            if let Effect::Refuse(reason) = effect {
                diagnostics.warning(path, format!("The change to {path} will be refused"), reason);
            }
        }
    }
    Plan { state, changes, diagnostics }
}

pub(super) struct Planner<'a> {
    pub resource: &'a Resource,
    pub comparer: Comparer<'a>,
    pub settings: &'a Value,
    /// The resource's prior state and configuration.
    pub whole: (&'a Value, &'a Value),
    /// With no record, the object was imported or came from another provider.
    pub adopting: bool,
    pub changes: Vec<Change>,
    pub diagnostics: Diagnostics,
}

/// One value, as each party has it.
#[derive(Clone)]
pub(super) struct Place<'a> {
    pub path: Path,
    pub prior: &'a Value,
    pub config: &'a Value,
    pub recorded: &'a Value,
    pub origin: Origin,
    /// For an item, the member that identifies it.
    pub key: Option<&'static str>,
    /// Not within an item, which may find its partner only in the plan that is made at apply.
    may_keep_spelling: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Existing,
    /// Part of a new resource, or of a value that is only being recorded.
    Created,
    /// Part of a new object in an existing resource.
    Added,
    /// Part of an item that may prove to be an existing one, once it is wholly known.
    Uncertain,
}

impl<'a> Place<'a> {
    fn descend(&self, step: Step, name: &str) -> Self {
        let (prior, config, recorded) =
            (self.prior.get(name), self.config.get(name), self.recorded.get(name));
        Self { path: self.path.then(step), prior, config, recorded, key: None, ..*self }
    }

    fn as_new(&self, origin: Origin) -> Self {
        let origin = if self.origin == Origin::Existing { origin } else { self.origin };
        Self { prior: Value::NULL, recorded: Value::NULL, origin, ..self.clone() }
    }
}

impl Planner<'_> {
    fn object(&mut self, attributes: &'static [Attribute], place: &Place) -> Value {
        let mut planned = Value::empty_object();
        let mut changed = Vec::new();
        for attribute in attributes {
            let changes_before = self.changes.len();
            let here = place.descend(Step::Member(attribute.name.into()), attribute.name);
            let value = match here.config {
                Value::Null => self.omitted(attribute, attributes, place, &here),
                _ => self.configured(attribute, &here),
            };
            planned.set(attribute.name, value);
            changed.extend((self.changes.len() > changes_before).then_some(attribute.name));
        }
        for attribute in attributes.iter().filter(|attribute| attribute.mode.is_computed()) {
            if place.config.get(attribute.name).is_null()
                && attribute.follows.iter().any(|path| match path.split_once('.') {
                    Some((name, _)) => {
                        changed.contains(&name) && planned.gathered(path) != place.prior.gathered(path)
                    }
                    None => changed.contains(path),
                })
            {
                planned.set(attribute.name, Value::Unknown);
            }
        }
        planned
    }

    fn configured(&mut self, attribute: &'static Attribute, place: &Place) -> Value {
        // An object reads back as nothing when all that was set in it is never returned.
        let has_only_unreadable = || {
            attribute.collection == Collection::One
                && attribute.syntax().is_some()
                && !self.comparer.is_unset(attribute, place.config)
                && self.comparer.member_fits(attribute, place.config, Value::NULL)
        };
        let is_withheld = attribute.may_be_withheld() && place.prior.is_empty() && !place.config.is_empty();
        let is_unverifiable =
            is_withheld || (place.prior.is_null() && (!attribute.is_readable() || has_only_unreadable()));
        let is_sent = !matches!(attribute.on_change, OnChange::Record);
        if self.adopting && place.origin == Origin::Existing && is_unverifiable && is_sent {
            let detail = "The API never returns this value. It is recorded as configured, and not sent; a later change will be.";
            self.diagnostics.warning(&place.path, format!("{} is unverified", place.path), detail);
            return self.configured(attribute, &place.as_new(Origin::Created));
        }
        match (attribute.item, place.config) {
            (Item::Scalar(_), _) | (_, Value::Unknown) => self.scalar(attribute, place),
            (Item::Object(Syntax::Plain, _), _) => {
                // A plain value is compared whole, so it is all the prior one or all as configured.
                let changes_before = self.changes.len();
                let planned = self.objects(attribute, &Place { may_keep_spelling: false, ..place.clone() });
                let is_unchanged = self.changes.len() == changes_before && !place.prior.is_null();
                if is_unchanged && place.may_keep_spelling { place.prior.clone() } else { planned }
            }
            (Item::Object(..), _) => self.objects(attribute, place),
        }
    }

    fn scalar(&mut self, attribute: &'static Attribute, place: &Place) -> Value {
        if attribute.replace_when_smaller && place.config.is_unknown() && place.origin == Origin::Existing {
            let detail = "A smaller value takes a new object, which this plan does not allow. The apply would then fail before any call, and the next plan would replace it.";
            self.diagnostics.warning(
                &place.path,
                format!("{} must not turn out smaller", place.path),
                detail,
            );
        }
        if !self.comparer.same(attribute, place.prior, place.config) {
            self.note_change(attribute, place, place.config);
        } else if place.may_keep_spelling && !place.prior.is_null() {
            return place.prior.clone();
        }
        place.config.clone()
    }

    fn objects(&mut self, attribute: &'static Attribute, place: &Place) -> Value {
        let changes_before = self.changes.len();
        let mut planned = match attribute.collection {
            Collection::One => return self.single(attribute, place),
            Collection::Map => self.keyed(attribute, place),
            Collection::List | Collection::Set => self.items(attribute, place),
        };
        // The server makes all the items anew from a list that is sent whole.
        if self.changes.len() > changes_before && !matches!(attribute.on_change, OnChange::Hook) {
            attribute
                .collection
                .each_mut(&mut planned)
                .into_iter()
                .for_each(|item| unsettle(attribute.members(), item, |_| true));
        }
        planned
    }

    fn single(&mut self, attribute: &'static Attribute, place: &Place) -> Value {
        if !place.prior.is_null() {
            return self.object(attribute.members(), place);
        }
        let planned = self.object(attribute.members(), &place.as_new(Origin::Added));
        let is_unknown_to_user = !place.config.is_wholly_known();
        if is_unknown_to_user || !self.comparer.is_unset(attribute, &planned.without_unknowns()) {
            self.note_change(attribute, place, &planned);
        }
        planned
    }

    fn keyed(&mut self, attribute: &'static Attribute, place: &Place) -> Value {
        let mut planned = Value::empty_object();
        for (key, _) in place.config.entries() {
            let entry = place.descend(Step::Key(key.clone()), key);
            let entry = if entry.prior.is_null() { entry.as_new(Origin::Added) } else { entry };
            planned.set(key, self.element(attribute, &entry));
        }
        if !planned.entries().map(|(key, _)| key).eq(place.prior.entries().map(|(key, _)| key)) {
            self.note_change(attribute, place, &planned);
        }
        planned
    }

    fn items(&mut self, attribute: &'static Attribute, place: &Place) -> Value {
        let (wanted, existing, recorded) =
            (place.config.items(), place.prior.items(), place.recorded.items());
        // Guessing a partner now could contradict the plan that is made once all is known.
        let is_settled = place.config.is_wholly_known();
        let is_guess = !is_settled && attribute.key.is_none() && wanted.len().max(existing.len()) > 1;
        let in_order = attribute.collection == Collection::List && !is_guess;
        let partners = self.comparer.pair_with(attribute, wanted, existing, in_order);
        let records = reversed(
            &self.comparer.with_unknown_fitting().pair(attribute, recorded, existing),
            existing.len(),
        );

        let mut planned = Vec::new();
        for (position, (config, partner)) in wanted.iter().zip(&partners).enumerate() {
            let item = Place {
                path: place.path.then(Step::Index(position)),
                prior: partner_in(existing, *partner),
                config,
                recorded: partner_in(recorded, partner.and_then(|partner| records[partner])),
                origin: place.origin,
                key: attribute.key,
                may_keep_spelling: false,
            };
            let newcomer = if is_settled { Origin::Added } else { Origin::Uncertain };
            planned
                .push(self.element(attribute, &if partner.is_some() { item } else { item.as_new(newcomer) }));
        }
        let planned = Value::List(planned);
        let is_reordered = is_ordered(attribute) && !partners.is_sorted();
        if wanted.len() != existing.len() || partners.contains(&None) || is_reordered {
            self.note_change(attribute, place, &planned);
        }
        planned
    }

    fn element(&mut self, collection: &'static Attribute, place: &Place) -> Value {
        match place.config {
            Value::Null | Value::Unknown => {
                self.note_change(collection, place, place.config);
                place.config.clone()
            }
            _ => self.object(collection.members(), place),
        }
    }

    pub fn note_change(&mut self, attribute: &Attribute, place: &Place, new: &Value) {
        if place.origin != Origin::Created {
            let effect = self.effect(attribute, place, new);
            self.changes.extend(effect.map(|effect| Change { path: place.path.clone(), effect }));
        }
    }

    fn replacement(&self, attribute: &Attribute) -> Effect {
        self.refusal_without(attribute.replace_if, "It takes a new object").unwrap_or(Effect::Replace)
    }

    fn unallowed_calls(&self, place: &Place) -> Option<Effect> {
        let around = self
            .resource
            .manners
            .around_update
            .as_ref()
            .filter(|around| around.applies(&place.path, self.whole.0))?;
        self.refusal_without(
            around.allowed_by,
            &format!("It takes {} first, and {} after", around.before.name, around.after.name),
        )
    }

    /// Nothing if the flag is on, by the configuration or by its default.
    fn refusal_without(&self, flag: Option<&str>, reason: &str) -> Option<Effect> {
        let flag = find(self.resource.attributes, flag?)?;
        let given = Some(self.whole.1.get(flag.name).clone())
            .filter(|given| !given.is_null())
            .or_else(|| flag.default_value());
        (given != Some(Value::Bool(true)))
            .then(|| Effect::Refuse(format!("{reason}. To allow that, set `{} = true`.", flag.name)))
    }

    /// Like [`Planner::effect`], for a top-level attribute of a finished plan.
    pub fn effect_at(&self, attribute: &Attribute, path: &Path, planned: &Value) -> Option<Effect> {
        let (prior, config) = (path.find(self.whole.0), path.find(self.whole.1));
        let (recorded, origin) = (Value::NULL, Origin::Existing);
        let place =
            Place { path: path.clone(), prior, config, recorded, origin, key: None, may_keep_spelling: true };
        self.effect(attribute, &place, path.find(planned))
    }

    /// What a new value takes. It is nothing when only the state changes.
    pub fn effect(&self, attribute: &Attribute, place: &Place, new: &Value) -> Option<Effect> {
        let (prior, config) = self.whole;
        let proposal = Proposal { path: &place.path, old: place.prior, new, prior, config };
        let shrinks = place.prior.number().zip(new.number()).is_some_and(|(old, new)| new < old);
        let broken = attribute
            .update_rules
            .iter()
            .find(|rule| canonical(attribute, new).is_ok_and(|sent| !rule.allows(&sent)));
        let broken =
            broken.map(|rule| rule.describe(attribute.codec(), attribute.collection != Collection::One));
        match attribute.on_change {
            OnChange::Record => None,
            OnChange::Replace => Some(self.replacement(attribute)),
            _ if attribute.replace_when_smaller && shrinks => Some(self.replacement(attribute)),
            OnChange::Refuse(reason) => Some(Effect::Refuse(reason.to_owned())),
            _ if broken.is_some() => broken.map(|rule| Effect::Refuse(format!("In an update, {rule}."))),

            OnChange::Update | OnChange::Call(..) | OnChange::Hook => Some(
                self.resource
                    .hooks
                    .decide
                    .and_then(|decide| decide(&proposal))
                    .or_else(|| self.unallowed_calls(place))
                    .unwrap_or(Effect::Send),
            ),
        }
    }
}

/// Makes the chosen outputs unknown, at any depth.
fn unsettle(attributes: &[Attribute], object: &mut Value, may_change: fn(&Attribute) -> bool) {
    for attribute in attributes {
        let Some(value) = object.get_mut(attribute.name) else { continue };
        if attribute.mode == Mode::Output && may_change(attribute) {
            *value = Value::Unknown;
        } else if let Item::Object(_, members) = attribute.item {
            attribute
                .collection
                .each_mut(value)
                .into_iter()
                .for_each(|inner| unsettle(members, inner, may_change));
        }
    }
}
