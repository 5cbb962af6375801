//! Fields that no attribute stands for, whose values an update would otherwise reset.

use std::ptr;

use provgen_core::{Collection, Value};

use super::pairing::partner_in;
use super::{Job, reply};
use crate::tables::{Attribute, OnChange};
use crate::{ErrorKind, Result};

impl Job<'_> {
    /// The plan with the server's values of those fields, if this update would overwrite any.
    pub(super) async fn with_carried(&self) -> Result<Option<Value>> {
        let (attributes, carried) = (self.resource.attributes, self.resource.carried);
        let mut at_risk = Vec::new();
        find_at_risk(attributes, carried, "", &self.overwrites(), &mut at_risk);
        for holder in attributes.iter().filter(|holder| self.is_sent_apart(holder)) {
            find_at_risk(holder.members(), holder.carried, "", &|_| true, &mut at_risk);
        }
        if at_risk.is_empty() {
            return Ok(None);
        }
        let (mut planned, mut message) = (self.planned.clone(), self.fetch().await?);
        for holder in attributes {
            // A part that the object does not have yet has nothing to carry.
            match reply::join(self, std::slice::from_ref(holder), &mut message).await {
                Err(error) if error.kind != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        self.graft(attributes, carried, &at_risk, &mut planned, &message);
        Ok(Some(planned))
    }

    fn is_sent_apart(&self, attribute: &Attribute) -> bool {
        let OnChange::Call(own, _) = attribute.on_change else { return false };
        self.changed_chains().any(|chain| {
            matches!(chain.last().map(|it| it.on_change), Some(OnChange::Call(method, _)) if ptr::eq(method, own))
        })
    }

    fn changes_itself(&self, attribute: &Attribute) -> bool {
        self.changed_chains().any(|chain| chain.last().is_some_and(|last| ptr::eq(*last, attribute)))
    }

    fn graft(
        &self,
        members: &[Attribute],
        carried: &[Attribute],
        at_risk: &[&Attribute],
        object: &mut Value,
        message: &Value,
    ) {
        for field in members.iter().chain(carried).filter(|field| is_among(field, at_risk)) {
            if object.get(field.name).is_null() {
                object.set(field.name, reply::decode(std::slice::from_ref(field), message).get(field.name));
            }
        }
        for holder in members.iter().filter(|member| holds_any(member, at_risk)) {
            let Some(path) = holder.reply_path() else { continue };
            let planned = object.slot(holder.name);
            let found = message.gathered(path);
            let descend = |(inner, message): (&mut Value, &Value)| {
                if matches!(inner, Value::Map(_)) {
                    self.graft(holder.members(), holder.carried, at_risk, inner, message);
                }
            };
            match (holder.collection, planned) {
                // An object that has only such fields does not show in the plan.
                (Collection::One, planned @ Value::Null)
                    if !holder.nullable && !self.changes_itself(holder) =>
                {
                    let mut unseen = Value::empty_object();
                    descend((&mut unseen, &found));
                    if unseen.entries().any(|(_, member)| !member.is_empty()) {
                        *planned = unseen;
                    }
                }
                (Collection::One, planned) => descend((planned, &found)),
                (_, Value::Map(entries)) => {
                    entries.iter_mut().map(|(key, entry)| (entry, found.get(key))).for_each(descend)
                }
                (_, planned) => {
                    let is_shared = |item: &&Value| {
                        holder.share.is_none_or(|(field, value)| item.get(field).text() == value)
                    };
                    let messages: Vec<Value> = found.items().iter().filter(is_shared).cloned().collect();
                    let existing: Vec<Value> =
                        messages.iter().map(|item| reply::decode(holder.members(), item)).collect();
                    let partners =
                        self.comparer.with_unknown_fitting().pair(holder, planned.items(), &existing);
                    let paired = partners.into_iter().map(|partner| partner_in(&messages, partner));
                    planned.items_mut().iter_mut().zip(paired).for_each(descend);
                }
            }
        }
    }
}

fn is_among(field: &Attribute, fields: &[&Attribute]) -> bool {
    fields.iter().any(|other| ptr::eq(*other, field))
}

fn holds_any(holder: &Attribute, fields: &[&Attribute]) -> bool {
    holder
        .members()
        .iter()
        .chain(holder.carried)
        .any(|member| is_among(member, fields) || holds_any(member, fields))
}

/// A new attribute is among them, as a state that was never refreshed lacks its value.
fn find_at_risk(
    members: &'static [Attribute],
    carried: &'static [Attribute],
    prefix: &str,
    is_overwritten: &dyn Fn(&str) -> bool,
    found: &mut Vec<&'static Attribute>,
) {
    let path_of =
        |field: &Attribute| format!("{prefix}{}", field.update.or(field.create).unwrap_or_default());
    let fields =
        members.iter().filter(|member| member.arrived && member.reply_path().is_some()).chain(carried);
    found.extend(fields.filter(|field| is_overwritten(&path_of(field))));
    for holder in members.iter().filter(|member| member.syntax().is_some()) {
        find_at_risk(holder.members(), holder.carried, &(path_of(holder) + "."), is_overwritten, found);
    }
}
