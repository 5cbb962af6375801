//! Sends a plan's changes, and nothing else.

use provgen_core::{Collection, Path, Value};

use super::Job;
use super::pairing::reversed;
use super::request::{self, CREATE, UPDATE};
use crate::Result;
use crate::hooks::{Handle, Items};
use crate::tables::{Attribute, Method, OnChange, find};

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
        let mut mask = Vec::new();
        let mut calls: Vec<(&str, &Method, Value)> = Vec::new();
        for path in self.changed_paths() {
            let chain = attributes_along(self.resource.attributes, path);
            match (chain.first(), chain.last().map(|changed| changed.on_change)) {
                (_, Some(OnChange::Update)) => mask.push(mask_path(&chain)),
                (Some(top), Some(OnChange::Call(method, field)))
                    if calls.iter().all(|(name, ..)| *name != top.name) =>
                {
                    let value = request::encode(top, planned.get(top.name), CREATE);
                    calls.push((top.name, method, Value::object([(field, value)])));
                }
                _ => {}
            }
        }
        if let Some(method) = self.resource.update.filter(|_| !mask.is_empty()) {
            self.call(method, self.update_request(&planned, outermost(mask))).await?;
        }
        for (_, method, fields) in calls {
            self.call(method, fields).await?;
        }
        Ok(())
    }

    /// A masked field's whole top-level message goes along, as servers check its required fields.
    fn update_request(&self, planned: &Value, mask: Vec<String>) -> Value {
        let is_touched =
            |path: &str| mask.iter().any(|masked| masked.split('.').next() == path.split('.').next());
        let is_sent = |attribute: &&Attribute| {
            self.resource.mask.is_none() || attribute.update_needs || attribute.update.is_some_and(is_touched)
        };
        let mut request = Value::empty_object();
        request::encode_into(&mut request, self.resource.attributes.iter().filter(is_sent), planned, UPDATE);
        match self.resource.mask {
            Some(field) => request.with(field, Value::from_iter(mask)),
            None => request,
        }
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

/// A mask cannot reach into a collection, so it stops at the first.
fn mask_path(chain: &[&Attribute]) -> String {
    let end = chain
        .iter()
        .position(|link| link.collection != Collection::One)
        .map_or(chain.len(), |position| position + 1);
    chain[..end].iter().filter_map(|link| link.update).collect::<Vec<_>>().join(".")
}

/// Drops each path that repeats another, or lies within one.
fn outermost(mut paths: Vec<String>) -> Vec<String> {
    paths.sort();
    paths.dedup_by(|path, kept| {
        path.strip_prefix(kept.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    });
    paths
}
