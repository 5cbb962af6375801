//! Sends a plan's changes, and nothing else.

use std::ptr;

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

    /// Through the resource's hook, if it has one.
    pub(super) async fn send_changes(&self) -> Result<()> {
        let carried = self.with_carried().await?;
        let labelled = self.with_foreign_labels(carried.as_ref().unwrap_or(self.planned)).await?;
        let Some(planned) = labelled.or(carried) else { return self.send_as_planned().await };
        let job = self.following(self.prior, &planned, self.changes);
        let sent = job.send_as_planned().await;
        // A rename moves the id, even if a later call fails.
        job.id().iter().for_each(|id| self.reclaim(id));
        sent
    }

    async fn send_as_planned(&self) -> Result<()> {
        let work = async {
            match self.resource.hooks.update {
                _ if self.changes.is_empty() => Ok(()),
                Some(update) => update(self).await,
                None => self.update().await,
            }
        };
        if self.needs_calls_around() { self.around(work).await } else { work.await }
    }

    /// Sends every change but those that the definition leaves to the hook.
    pub async fn update(&self) -> Result<()> {
        if let Some(list) = &self.resource.manners.list_item {
            return self.replace_item(list, Some(self.as_item())).await;
        }
        let (planned, mut made) =
            (self.resource.as_sent(self.planned), Vec::<(&Method, Option<&str>)>::new());
        if let Some((method, request)) = self.resource.update.zip(self.update_request()) {
            self.call(method, request).await?;
            self.follow_rename()?;
        }
        for chain in self.changed_chains() {
            let Some(OnChange::Call(method, _)) = chain.last().map(|changed| changed.on_change) else {
                continue;
            };
            let alone = self.resource.manners.one_at_a_time.then_some(chain[0].name);
            if !made.iter().any(|(called, of)| ptr::eq(*called, method) && *of == alone) {
                made.push((method, alone));
                let request = self.request_of_own_method(
                    method,
                    &planned,
                    method.has_verb("PUT") && alone.is_none(),
                    alone,
                );
                self.call(method, request).await?;
            }
        }
        self.flip_switches().await
    }

    /// The fields for the update method, unless it has none of the changes to make.
    pub fn update_request(&self) -> Option<Value> {
        let chains = self.updated_chains();
        let method = self.resource.update.unwrap_or(self.resource.create);
        (!chains.is_empty()).then(|| self.request_for(method, &self.resource.as_sent(self.planned), &chains))
    }

    /// For each change, the attributes along its path.
    pub(super) fn changed_chains(&self) -> impl Iterator<Item = Vec<&'static Attribute>> {
        self.changed_paths().map(|path| attributes_along(self.resource.attributes, path))
    }

    /// Those of the changes that the update method makes.
    fn updated_chains(&self) -> Vec<Vec<&'static Attribute>> {
        let is_updated = |chain: &Vec<&Attribute>| {
            chain.last().is_some_and(|changed| matches!(changed.on_change, OnChange::Update))
        };
        self.changed_chains().filter(is_updated).collect()
    }

    /// Tells whether the update method would overwrite, or demand, the field at a path in its request.
    pub(super) fn overwrites(&self) -> impl Fn(&str) -> bool {
        let resource = self.resource;
        let masked = self.updated_chains().into_iter().map(|chain| mask_path(&chain));
        let mut paths: Vec<String> = match resource.update_style {
            UpdateStyle::Changed => {
                masked.filter_map(|path| Some(path.split('.').next()?.to_owned())).collect()
            }
            _ => masked.collect(),
        };
        let is_whole = (resource.update_style == UpdateStyle::Whole && !paths.is_empty())
            || (resource.manners.list_item.is_some() && !self.changes.is_empty());
        if !paths.is_empty() {
            let demanded = resource.carried.iter().filter(|field| field.update_needs);
            paths.extend(demanded.filter_map(|field| Some(field.update?.to_owned())));
        }
        move |path| is_whole || paths.iter().any(|outer| lies_within(path, outer))
    }

    /// Every argument that a method of its own takes, changed or not.
    pub fn whole_request(&self, method: &'static Method) -> Value {
        self.request_of_own_method(method, &self.resource.as_sent(self.planned), true, None)
    }

    /// The changed arguments that a method of their own takes. A PUT gets the others too, which it would reset.
    fn request_of_own_method(
        &self,
        method: &'static Method,
        planned: &Value,
        is_whole: bool,
        alone: Option<&str>,
    ) -> Value {
        let target = Target { path_of: |member| member.create.or(member.update), ..Target::create(method) };
        let mut request = Value::empty_object();
        for attribute in self.resource.attributes {
            let OnChange::Call(taker, field) = attribute.on_change else { continue };
            let is_changed = self.changed_paths().any(|path| path.names().next() == Some(attribute.name))
                && alone.is_none_or(|name| name == attribute.name);
            if ptr::eq(taker, method) && (is_changed || attribute.update_needs || is_whole) {
                let value = Some(request::encode(attribute, planned.get(attribute.name), target))
                    .filter(|value| !value.is_null());
                let cleared = || {
                    attribute.cleared_value().filter(|cleared| {
                        is_changed && attribute.excludes.is_empty()
                            || cleared.is_empty() && !cleared.is_null()
                    })
                };
                value.or_else(cleared).into_iter().for_each(|value| *request.slot_at(field) = value);
            }
        }
        request
    }

    /// A changed field's whole top-level message goes along, as servers check its required fields.
    fn request_for(&self, method: &Method, planned: &Value, chains: &[Vec<&Attribute>]) -> Value {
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
                self.resource.attributes.iter().chain(self.resource.carried).filter(is_sent),
                state,
                Target::update(method),
            );
            request
        };
        let mut request = encode(planned);
        match style {
            UpdateStyle::Mask(field) => request.set(field, Value::from_iter(mask.iter().map(String::as_str))),
            UpdateStyle::Merge => {
                let before = encode(&self.resource.as_sent(self.prior));
                // Others may have members in a flattened message or a shared map, so neither is removed as a whole.
                let holders =
                    self.resource.attributes.iter().filter_map(|it| Some(it.update?.rsplit_once('.')?.0));
                for path in holders.chain(self.resource.shared_maps().filter_map(|map| map.update)) {
                    if request.at(path).is_null() && !before.at(path).is_null() {
                        *request.slot_at(path) = Value::empty_object();
                    }
                }
                null_what_is_gone(&mut request, &before);
                if self.resource.is_kubernetes() || method.transcoding().is_some() {
                    drop_what_is_unchanged(&mut request, &before);
                }
            }

            UpdateStyle::Whole | UpdateStyle::Changed => {
                for chain in chains.iter().map(|chain| up_to_indivisible(chain)) {
                    let Some((changed, holders)) = chain.split_last() else { continue };
                    let (path, siblings) = (
                        mask_path(chain),
                        holders.last().map_or(self.resource.attributes, |holder| holder.members()),
                    );
                    // Choosing another alternative is what clears this one.
                    let rivals = changed.excludes.iter().filter_map(|name| find(siblings, name));
                    let mut of_rivals = rivals
                        .filter(|rival| rival.update.is_some())
                        .map(|rival| mask_path(&[holders, &[rival]].concat()));
                    let is_unsaid =
                        request.at(&path).is_null() && of_rivals.all(|rival| request.at(&rival).is_null());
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

/// An update cannot reach into a collection, or into what the server takes only whole.
fn up_to_indivisible<'a, 'b>(chain: &'a [&'b Attribute]) -> &'a [&'b Attribute] {
    chain.split_inclusive(|link| link.collection != Collection::One || link.whole).next().unwrap_or(chain)
}

fn mask_path(chain: &[&Attribute]) -> String {
    up_to_indivisible(chain).iter().filter_map(|link| link.update).collect::<Vec<_>>().join(".")
}

/// A merge patch leaves alone whatever it does not mention, at any depth.
fn null_what_is_gone(patch: &mut Value, before: &Value) {
    if matches!(patch, Value::Map(_)) {
        before.entries().for_each(|(name, member)| null_what_is_gone(patch.slot(name), member));
    }
}

/// Another writer may have changed it since it was read.
fn drop_what_is_unchanged(patch: &mut Value, before: &Value) {
    if let Value::Map(members) = patch {
        members.retain(|name, member| member != before.get(name));
        members.iter_mut().for_each(|(name, member)| drop_what_is_unchanged(member, before.get(name)));
    }
}

/// Drops each path that repeats another, or lies within one.
fn outermost(mut paths: Vec<String>) -> Vec<String> {
    paths.sort();
    paths.dedup_by(|path, kept| lies_within(path, kept));
    paths
}

fn lies_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
