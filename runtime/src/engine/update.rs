//! Sends a plan's changes, and nothing else.

use provgen_core::{Collection, Path, Value};

use super::Job;
use super::pairing::reversed;
use super::request::{self, Target};
use crate::Result;
use crate::hooks::{Handle, Items};
use crate::tables::{Attribute, Method, OnChange, UpdateStyle, find};

impl Job<'_> {
    /// The path of each change in the plan.
    pub fn changed_paths(&self) -> impl Iterator<Item = &Path> {
        self.changes.iter().map(|change| &change.path)
    }

    /// Whether the plan changes this attribute, or anything in it.
    pub fn changed<T>(&self, attribute: &Handle<T>) -> bool {
        self.changed_paths().any(|path| attribute.covers(path))
    }

    /// Sends every change but those that the definition leaves to the hook.
    pub async fn update(&self) -> Result<()> {
        let planned = self.resource.as_sent(self.planned);
        let mut chains = Vec::new();
        let mut calls: Vec<(&str, &Method, Value)> = Vec::new();
        for path in self.changed_paths() {
            let chain = attributes_along(self.resource.attributes, path);
            match (chain.first(), chain.last().map(|changed| changed.on_change)) {
                (_, Some(OnChange::Update)) => chains.push(chain),
                (Some(top), Some(OnChange::Call(method, field)))
                    if calls.iter().all(|(name, ..)| *name != top.name) =>
                {
                    let value = request::encode(top, planned.get(top.name), Target::create(method));
                    calls.push((top.name, method, Value::object([(field, value)])));
                }
                _ => {}
            }
        }
        if let Some(method) = self.resource.update.filter(|_| !chains.is_empty()) {
            self.call(method, self.update_request(method, &planned, &chains)).await?;
            self.follow_rename()?;
        }
        for (_, method, fields) in calls {
            self.call(method, fields).await?;
        }
        Ok(())
    }

    /// A changed field's whole top-level message goes along, as servers check its required fields.
    fn update_request(&self, method: &Method, planned: &Value, chains: &[Vec<&Attribute>]) -> Value {
        let (style, mask) =
            (self.resource.update_style, outermost(chains.iter().map(|chain| mask_path(chain)).collect()));
        let is_touched =
            |path: &str| mask.iter().any(|masked| masked.split('.').next() == path.split('.').next());
        let is_sent = |attribute: &&Attribute| {
            style == UpdateStyle::Whole || attribute.update_needs || attribute.update.is_some_and(is_touched)
        };
        let encode = |state: &Value| {
            let mut request = Value::empty_object();
            request::encode_into(
                &mut request,
                self.resource.attributes.iter().filter(is_sent),
                state,
                Target::update(method),
            );
            request
        };
        let mut request = encode(planned);
        match style {
            UpdateStyle::Mask(field) => request.set(field, Value::from_iter(mask.iter().map(String::as_str))),
            UpdateStyle::Merge => {
                null_what_is_gone(&mut request, &encode(&self.resource.as_sent(self.prior)))
            }
            UpdateStyle::Whole | UpdateStyle::Changed => {
                for (path, changed) in chains
                    .iter()
                    .filter_map(|chain| Some((mask_path(chain), up_to_collection(chain).last()?)))
                {
                    // Choosing another alternative is what clears this one.
                    let mut rivals = changed
                        .excludes
                        .iter()
                        .filter_map(|name| find(self.resource.attributes, name)?.update);
                    let is_unsaid =
                        request.at(&path).is_null() && rivals.all(|rival| request.at(rival).is_null());
                    if let Some(cleared) = changed.cleared_value().filter(|_| is_unsaid) {
                        *request.slot_at(&path) = cleared;
                    }
                }
            }
        }
        request
    }

    /// The items of a top-level list to take away, and those to add. A changed item is in both.
    pub fn delta(&self, list: &Handle<Items>) -> (Vec<Value>, Vec<Value>) {
        let (prior, planned) = (self.resource.as_sent(self.prior), self.resource.as_sent(self.planned));
        let (existing, wanted) = (list.get(&prior), list.get(&planned));
        let mut partners = self.comparer.pair(list.attribute(), wanted, existing);
        for (item, partner) in wanted.iter().zip(&mut partners) {
            partner.take_if(|partner| {
                !self.comparer.fits(list.attribute().members(), item, &existing[*partner])
            });
        }
        let unpaired = |items: &[Value], partners: Vec<Option<usize>>| {
            items
                .iter()
                .zip(partners)
                .filter(|(_, partner)| partner.is_none())
                .map(|(item, _)| item.clone())
                .collect()
        };
        (unpaired(existing, reversed(&partners, existing.len())), unpaired(wanted, partners))
    }

    /// For each planned item of a top-level list, the prior item that it continues.
    pub fn partners(&self, list: &Handle<Items>) -> Vec<Option<usize>> {
        self.comparer.pair(list.attribute(), list.get(self.planned), list.get(self.prior))
    }
}

fn attributes_along(mut attributes: &'static [Attribute], path: &Path) -> Vec<&'static Attribute> {
    let found =
        path.names().map_while(|name| find(attributes, name).inspect(|found| attributes = found.members()));
    found.collect()
}

/// An update cannot reach into a collection, so it stops at the first.
fn up_to_collection<'a, 'b>(chain: &'a [&'b Attribute]) -> &'a [&'b Attribute] {
    chain.split_inclusive(|link| link.collection != Collection::One).next().unwrap_or(chain)
}

fn mask_path(chain: &[&Attribute]) -> String {
    up_to_collection(chain).iter().filter_map(|link| link.update).collect::<Vec<_>>().join(".")
}

/// A merge patch leaves alone whatever it does not mention, at any depth.
fn null_what_is_gone(patch: &mut Value, before: &Value) {
    if matches!(patch, Value::Map(_)) {
        before.entries().for_each(|(name, member)| null_what_is_gone(patch.slot(name), member));
    }
}

/// Drops each path that repeats another, or lies within one.
fn outermost(mut paths: Vec<String>) -> Vec<String> {
    paths.sort();
    paths.dedup_by(|path, kept| {
        path.strip_prefix(kept.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    });
    paths
}
