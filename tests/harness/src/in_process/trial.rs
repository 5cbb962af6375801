//! Takes one object through the values of a batch of fields: made with all, then changed, cleared and set again.

use provgen_core::{Collection, Mode, Value};
use provgen_runtime::engine::{self, Change, Effect, ID, Plan};
use provgen_runtime::tables::{OnChange, Resource};

use super::batches::Batch;
use super::field::{Choices, Field, first_values};
use super::server::is_satisfied;
use super::subject::{Subject, is_in_place};
use crate::law::{Held, Law, Under, hold};
use crate::workspace::Instance;

/// In a bigger batch, several fields take each step together.
const MOST_STEPS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Move {
    /// To the value at this position, if the field has so many.
    To(usize),
    Clear,
}

struct Trial<'a, 'b> {
    subject: &'b Subject<'a>,
    instance: Instance,
    choices: Choices<'a>,
    /// Fields that the others in the batch may have kept from changing.
    hindered: Batch<'a>,
    /// Fields whose removal left their value, which is right only if a new object has it too.
    doubts: Vec<Doubt<'a>>,
}

struct Doubt<'a> {
    field: &'a Field<'a>,
    left: Vec<Value>,
    choices: Choices<'a>,
    history: Vec<Value>,
}

/// Gives the fields that are worth a trial of their own.
pub(super) async fn run<'a>(subject: &Subject<'a>, batch: &[&'a Field<'a>]) -> Held<Batch<'a>> {
    let mut trial = Trial::begin(subject, first_values(batch)).await?;
    subject.check_adopts(&trial.instance, &trial.choices).await?;
    trial.check_order(batch).await?;

    // An argument for the state alone often permits other changes, so it moves after them.
    let (flags, sent): (Batch, Batch) = batch.iter().partition(|field| field.is_only_recorded());
    let (holders, leaves): (Batch, Batch) =
        sent.iter().partition(|it| batch.iter().any(|inner| it.holds(inner.path)));
    for position in 1..leaves.iter().map(|field| field.values.len()).max().unwrap_or(0) {
        trial.in_steps(&leaves, Move::To(position)).await?;
        // Some fields can only change together.
        trial.step(&leaves, Move::To(position)).await?;
        trial.check_order(batch).await?;
    }
    subject.check_adopts(&trial.instance, &trial.choices).await?;
    trial.in_steps(&leaves, Move::Clear).await?;
    trial.in_steps(&holders.iter().rev().copied().collect::<Batch>(), Move::Clear).await?;
    trial.in_steps(&holders, Move::To(0)).await?;
    trial.in_steps(&leaves, Move::To(0)).await?;
    trial.step(&sent, Move::Clear).await?;
    let single: Batch = flags.iter().copied().filter(|field| field.is_scalar()).collect();
    trial.step(&single, Move::To(1)).await?;
    trial.step(&flags, Move::Clear).await?;
    let mut hindered = trial.end().await?;
    hindered.retain(|_| batch.len() > 1);

    check_changes_made_elsewhere(subject, batch).await?;
    Ok(hindered)
}

/// Sets the fields behind the back of the example. What it owns is drift, and an update keeps the rest.
async fn check_changes_made_elsewhere<'a>(subject: &Subject<'a>, batch: &[&'a Field<'a>]) -> Held {
    let mut elsewhere = Trial::begin(subject, Choices::new()).await?;
    let mut instance = elsewhere.instance.clone();
    elsewhere.step(batch, Move::To(0)).await?;
    let has_same_id = elsewhere.instance.state.get(ID) == instance.state.get(ID);
    if has_same_id {
        subject.workspace.refresh(&mut instance).await.under(Law::DoesWhatItShows)?;
    }
    // A hook may find its object by more than the id, as a grant by its condition. A creation is then planned.
    let is_another = instance.state.is_null() && batch.iter().any(|field| field.is_read_by_hook());
    if has_same_id && !is_another {
        let config = subject.attempt(&Choices::new());
        let plan = subject.workspace.plan(&instance, &config).under(Law::DoesWhatItShows)?;
        let is_owned = |field: &&&Field| {
            field.chain.iter().all(|link| link.mode == Mode::Owned) && !field.is_read_by_hook()
        };
        for field in batch.iter().filter(is_owned).filter(|field| field.is_scalar() && field.is_read_back()) {
            if field.meaning(&config) != field.meaning(&subject.config(&elsewhere.choices)) {
                check_drift_shows(field, &plan)?;
            }
        }
        if is_in_place(&plan) {
            subject.update(&mut instance, &config, &plan).await?;
        }
    }
    // What protects the object has to go first.
    elsewhere.refresh().await?;
    elsewhere.step(batch, Move::Clear).await?;
    elsewhere.end().await.map(drop)
}

fn check_drift_shows(field: &Field, plan: &Plan) -> Held {
    hold!(
        field.is_changed_by(plan),
        Law::DoesWhatItShows,
        field.path,
        "a change made elsewhere is not in the next plan"
    );
    Ok(())
}

impl<'a, 'b> Trial<'a, 'b> {
    async fn begin(subject: &'b Subject<'a>, choices: Choices<'a>) -> Held<Self> {
        let instance = subject.create(&choices).await?;
        Ok(Self { subject, instance, choices, hindered: Vec::new(), doubts: Vec::new() })
    }

    async fn refresh(&mut self) -> Held {
        self.subject.workspace.refresh(&mut self.instance).await.under(Law::Converges)
    }

    async fn end(self) -> Held<Batch<'a>> {
        let subject = self.subject;
        subject.destroy(&self.instance).await?;
        for Doubt { field, left, choices, history } in self.doubts {
            let fresh = subject.create(&choices).await?;
            subject.history.replace(history);
            let usual = field.meaning(&fresh.state);
            let [left, usual] = [left, usual].map(Value::List);
            hold!(
                left == usual,
                Law::Clears,
                field.path,
                "its removal leaves {left}, where a new object has {usual}"
            );
        }
        Ok(self.hindered)
    }

    /// Neighbours go in different steps, so that a change which disturbs the field next to it shows.
    async fn in_steps(&mut self, fields: &[&'a Field<'a>], how: Move) -> Held {
        for start in 0..fields.len().min(MOST_STEPS) {
            self.step(&fields.iter().copied().skip(start).step_by(MOST_STEPS).collect::<Batch>(), how)
                .await?;
        }
        Ok(())
    }

    /// Moves as many of the fields as the object can take in place.
    async fn step(&mut self, fields: &[&'a Field<'a>], how: Move) -> Held {
        let (subject, next) = (self.subject, self.moved(fields, how));
        let (old, new) = (subject.config(&self.choices), subject.config(&next));
        if old == new {
            self.choices = next;
            return Ok(());
        }
        let is_valid = !engine::validate(subject.resource, &new).has_errors();
        let plan = is_valid.then(|| subject.workspace.unchecked_plan(&self.instance, &new));
        let plan = plan.filter(|plan| !plan.diagnostics.has_errors());
        match (fields, plan) {
            (_, Some(plan)) if is_in_place(&plan) => self.apply(fields, next, &old).await,
            ([field], plan) => {
                subject.attempt(&next);
                let may_change = field.chain.iter().all(|link| link.changes_in_place());
                if let Some(plan) = plan.filter(|_| !field.is_in_item() && field.within(&new).is_empty()) {
                    let has_rival = field.chain.iter().any(|link| !link.excludes.is_empty())
                        || !field.displaces.borrow().is_empty();
                    let replaces = plan.changes.iter().any(|change| change.effect == Effect::Replace);
                    // A hook may refuse any change for now, as of a suspended server.
                    let is_harmless = has_rival || (!replaces && (may_change || field.chain.len() > 1));
                    hold!(
                        is_harmless,
                        Law::Clears,
                        field.path,
                        "omitting it replaces the object, or is refused"
                    );
                }
                subject.history.borrow_mut().pop();
                if may_change && how != Move::Clear {
                    self.try_alone(field);
                }
                Ok(())
            }
            (_, plan) => {
                let is_stuck = |field: &Field| plan.as_ref().is_some_and(|plan| is_stuck(field, plan, &new));
                let rest: Batch = fields.iter().copied().filter(|field| !is_stuck(field)).collect();
                if rest.len() < fields.len() {
                    return Box::pin(self.step(&rest, how)).await;
                }
                let (first, second) = fields.split_at(fields.len() / 2);
                Box::pin(self.step(first, how)).await?;
                Box::pin(self.step(second, how)).await
            }
        }
    }

    fn moved(&self, fields: &[&'a Field<'a>], how: Move) -> Choices<'a> {
        let mut next = self.choices.clone();
        for field in fields {
            match how {
                Move::To(position) => {
                    next.extend(field.values.get(position).map(|it| (field.path, it.clone())))
                }
                Move::Clear => next.retain(|path, _| *path != field.path && !field.holds(path)),
            }
        }
        if how == Move::Clear {
            // The example, or a holder's own value, may have it too.
            let config = self.subject.fields.config(&next);
            let lingering = fields.iter().filter(|it| it.is_optional() && !it.within(&config).is_empty());
            next.extend(lingering.map(|field| (field.path, Value::Null)));
        }
        next
    }

    async fn apply(&mut self, fields: &[&'a Field<'a>], next: Choices<'a>, old: &Value) -> Held {
        let (subject, stale) = (self.subject, self.instance.clone());
        let new = subject.attempt(&next);
        let plan = subject.workspace.plan(&stale, &new).under(Law::DoesWhatItShows)?;
        let mut altered: Batch =
            fields.iter().copied().filter(|it| it.is_scalar() && !it.is_only_recorded()).collect();
        let (mut removed, is_given) =
            (altered.clone(), |field: &Field, config| !field.within(config).is_empty());
        removed.retain(|field| is_given(field, old) && !is_given(field, &new) && field.is_read_back());
        altered.retain(|it| is_given(it, old) && is_given(it, &new) && it.meaning(old) != it.meaning(&new));
        for field in &altered {
            hold!(field.is_changed_by(&plan), Law::ReplacesLast, field.path, "the plan ignores its change");
        }
        self.check_unknown_first(fields, &next, &plan)?;
        let has_called = subject.update(&mut self.instance, &new, &plan).await?;

        for field in removed.into_iter().filter(|field| !stays_by_design(subject.resource, field, &plan)) {
            let left = field.meaning(&self.instance.state);
            let is_new_doubt = self.doubts.iter().all(|doubt| doubt.field.path != field.path);
            if !left.iter().all(Value::is_empty) && left == field.meaning(&stale.state) && is_new_doubt {
                let history = subject.history.borrow().clone();
                // A creation may need what an existing object can do without.
                let mut choices = next.clone();
                choices.retain(|path, value| *path == field.path || !value.is_null());
                self.doubts.push(Doubt { field, left, choices, history });
            }
        }
        altered.retain(|field| {
            let [held, wanted] = [&new, old].map(|config| field.within(config)[0]);
            has_called
                && field.is_read_back()
                && !is_satisfied(subject.resource, field.attribute(), held, wanted)
        });
        if let Some(plan) = self.plan_unaware(stale, old, &altered).await? {
            for field in altered {
                // Among several, a hook may have kept this one to itself while another made the call.
                match fields.len() > 1
                    && field.chain.iter().any(|link| matches!(link.on_change, OnChange::Hook))
                {
                    true if !field.is_changed_by(&plan) => self.try_alone(field),
                    _ => check_drift_shows(field, &plan)?,
                }
            }
        }
        self.choices = next;
        Ok(())
    }

    /// To a state that has not seen the last step, that step is a change made elsewhere.
    async fn plan_unaware(
        &self,
        mut stale: Instance,
        config: &Value,
        altered: &Batch<'a>,
    ) -> Held<Option<Plan>> {
        if altered.is_empty() || stale.state.get(ID) != self.instance.state.get(ID) {
            return Ok(None);
        }
        self.subject.workspace.refresh(&mut stale).await.under(Law::DoesWhatItShows)?;
        Ok((!stale.state.is_null()).then(|| self.subject.workspace.unchecked_plan(&stale, config)))
    }

    fn try_alone(&mut self, field: &'a Field<'a>) {
        if self.hindered.iter().all(|known| known.path != field.path) {
            self.hindered.push(field);
        }
    }

    /// A plan made while the values were unknown must allow the one that is made once they are known.
    fn check_unknown_first(&self, fields: &[&'a Field<'a>], next: &Choices<'a>, last: &Plan) -> Held {
        let mut choices = next.clone();
        for field in fields.iter().filter(|field| next.get(field.path) != self.choices.get(field.path)) {
            choices.entry(field.path).and_modify(|value| *value = Value::Unknown);
        }
        let first = self.subject.workspace.unchecked_plan(&self.instance, &self.subject.config(&choices));
        for (name, planned) in first.state.entries().filter(|(_, planned)| planned.is_wholly_known()) {
            let later = last.state.get(name);
            hold!(
                planned == later,
                Law::Converges,
                name,
                "it is planned as {planned} while the new value is unknown, and then as {later}"
            );
        }
        Ok(())
    }

    /// Items with a key, and those of a set, may come in any order. Others are sent in the order given.
    async fn check_order(&mut self, batch: &[&'a Field<'a>]) -> Held {
        for field in batch.iter().filter(|field| !field.is_only_recorded()) {
            let Some(Value::List(items)) = self.choices.get(field.path) else { continue };
            if items.first() == items.last() || batch.iter().any(|inner| field.holds(inner.path)) {
                continue;
            }
            let (mut next, attribute) = (self.choices.clone(), field.attribute());
            next.insert(field.path, items.iter().rev().collect());
            let config = self.subject.attempt(&next);
            let plan = self.subject.workspace.plan(&self.instance, &config).under(Law::KeepsOrder)?;
            if attribute.key.is_some() || attribute.any_order || attribute.collection == Collection::Set {
                hold!(
                    plan.changes.is_empty(),
                    Law::KeepsOrder,
                    field.path,
                    "reordering its items is a change"
                );
            }
            if is_in_place(&plan) {
                self.subject.update(&mut self.instance, &config, &plan).await.under(Law::KeepsOrder)?;
                self.choices = next;
            }
        }
        Ok(())
    }
}

/// Whether a plan of many changes shows that this one, tried alone, would neither apply nor break a law.
fn is_stuck(field: &Field, plan: &Plan, config: &Value) -> bool {
    let is_nested = field.chain.len() > 1;
    let blocks = |change: &Change| match change.effect {
        Effect::Send => false,
        Effect::Replace => !field.within(config).is_empty(),
        Effect::Refuse(_) => is_nested || !field.within(config).is_empty(),
    };
    let is_own = |change: &&Change| change.path.names().eq(field.chain.iter().map(|link| link.name));
    !field.attribute().changes_in_place() && plan.changes.iter().filter(is_own).any(blocks)
}

/// Whether a removed argument is meant to keep its value: it names or places the object, or the plan says so.
fn stays_by_design(resource: &Resource, field: &Field, plan: &Plan) -> bool {
    let attribute = field.attribute();
    let is_key = field.chain.iter().rev().nth(1).is_some_and(|holder| holder.key == Some(attribute.name));
    let is_announced = plan.diagnostics.0.iter().any(|warning| field.is_along(&warning.path));
    let is_in_name = field.chain.len() == 1 && resource.has_in_name(attribute);
    attribute.fallback.or(attribute.generated).is_some() || is_in_name || is_key || is_announced
}
