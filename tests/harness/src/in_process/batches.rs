//! Packs fields into as few valid configurations as it can.

use super::field::{Field, first_values};
use super::subject::Subject;

pub(super) type Batch<'a> = Vec<&'a Field<'a>>;

pub(super) struct Packing<'a> {
    pub batches: Vec<Batch<'a>>,
    /// The fields that fit in no valid configuration, each with the provider's objection.
    pub refused: Vec<(&'a Field<'a>, String)>,
}

pub(super) fn pack<'a>(subject: &Subject<'a>) -> Packing<'a> {
    let mut batches = Vec::new();
    let mut refused = fill(subject, subject.fields.all().collect(), &mut batches, Field::excludes);
    for field in refused.clone() {
        let is_pending = refused.iter().any(|other| other.path == field.path);
        if let Some(batch) = is_pending.then(|| make_room(subject, field, &refused)).flatten() {
            if batch.len() > 1 {
                refused.retain(|other| batch.iter().all(|taken| taken.path != other.path));
                batches.push(batch);
            }
            refused = fill(subject, refused, &mut batches, Field::excludes);
        }
    }
    // A holder cannot go through its own values while its members have values of their own.
    let pinned = batches.iter().flat_map(|batch| {
        batch.iter().filter(|field| field.values.len() > 1 && batch.iter().any(|it| field.holds(it.path)))
    });
    let pinned = pinned.copied().collect();
    fill(subject, pinned, &mut batches, |one, other| one.excludes(other) || one.holds(other.path));
    let objection = |field| subject.objection(&first_values(&[field])).unwrap_or_default();
    Packing { batches, refused: refused.into_iter().map(|field| (field, objection(field))).collect() }
}

/// A hook may want a field to come with a sibling, or in place of some that the example has.
fn make_room<'a>(subject: &Subject<'a>, field: &'a Field<'a>, refused: &Batch<'a>) -> Option<Batch<'a>> {
    let config = subject.fields.config(&first_values(&[field]));
    let given = subject
        .fields
        .all()
        .filter(|it| it.is_beside(field) && it.is_optional() && !it.within(&config).is_empty());
    let given: Vec<&str> = given.map(|sibling| sibling.attribute().name).collect();
    let pairs = given
        .iter()
        .flat_map(|one| given.iter().filter(move |other| one < *other).map(|other| vec![*one, *other]));
    let fewest_first = [Vec::new()].into_iter().chain(given.iter().map(|name| vec![*name])).chain(pairs);
    let partners = refused.iter().filter(|other| other.is_beside(field)).map(|other| vec![field, *other]);
    let candidates: Vec<Batch> = [vec![field]].into_iter().chain(partners).collect();
    let known = field.displaces.take();
    for displaced in fewest_first {
        field.displaces.replace([known.clone(), displaced].concat());
        if let Some(batch) = candidates.iter().find(|batch| subject.objection(&first_values(batch)).is_none())
        {
            return Some(batch.clone());
        }
    }
    field.displaces.replace(known);
    None
}

/// Adds batches until no more fields fit, and gives the rest.
fn fill<'a>(
    subject: &Subject<'a>,
    mut pending: Batch<'a>,
    batches: &mut Vec<Batch<'a>>,
    clash: fn(&Field<'a>, &Field<'a>) -> bool,
) -> Batch<'a> {
    let is_valid = |batch: &Batch| subject.objection(&first_values(batch)).is_none();
    loop {
        let mut batch = gathered(&pending, clash, |_| true);
        if !is_valid(&batch) {
            batch = gathered(&pending, clash, is_valid);
        }
        if batch.is_empty() {
            return pending;
        }
        pending.retain(|field| batch.iter().all(|taken| taken.path != field.path));
        batch.sort_by_key(|field| field.path);
        batches.push(batch);
    }
}

/// Goes round until nothing more joins, as one field may need another that comes after it.
fn gathered<'a>(
    pending: &Batch<'a>,
    clash: fn(&Field<'a>, &Field<'a>) -> bool,
    accepts: impl Fn(&Batch<'a>) -> bool,
) -> Batch<'a> {
    let (mut batch, mut left) = (Batch::new(), pending.clone());
    loop {
        let count = batch.len();
        left.retain(|field| {
            if batch.iter().any(|taken| clash(taken, field) || clash(field, taken)) {
                return false;
            }
            batch.push(field);
            let is_refused = !accepts(&batch);
            batch.truncate(batch.len() - usize::from(is_refused));
            is_refused
        });
        if batch.len() == count {
            return batch;
        }
    }
}
