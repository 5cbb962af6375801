//! Finds which existing item each wanted item stands for.

use std::collections::{HashMap, HashSet};

use provgen_core::{Collection, Value};

use super::compare::{self, Comparer};
use crate::tables::{Attribute, find};

/// For each wanted item, the position of its existing one.
pub(super) type Partners = Vec<Option<usize>>;

type Accept<'a> = &'a dyn Fn(&Value, &Value) -> bool;

struct Pairing<'a> {
    wanted: &'a [Value],
    existing: &'a [Value],
    partners: Partners,
    /// For each existing item, the wanted one that has it.
    owners: Partners,
}

impl Comparer<'_> {
    /// Pairs by key where there is one, else by content. A list's other items pair in order.
    pub fn pair(&self, attribute: &Attribute, wanted: &[Value], existing: &[Value]) -> Partners {
        self.pair_with(attribute, wanted, existing, attribute.collection == Collection::List)
    }

    /// Like [`Comparer::pair`], where `in_order` says whether the other items pair at all.
    pub fn pair_with(
        &self,
        attribute: &Attribute,
        wanted: &[Value],
        existing: &[Value],
        in_order: bool,
    ) -> Partners {
        let mut pairing = Pairing {
            wanted,
            existing,
            partners: vec![None; wanted.len()],
            owners: vec![None; existing.len()],
        };
        let members = attribute.members();
        let mut keyless: Vec<usize> = (0..wanted.len()).collect();
        if let Some(key) = attribute.key.and_then(|key| find(members, key)) {
            let is_keyed = |position: &mut usize| {
                !matches!(wanted[*position].get(key.name), Value::Null | Value::Unknown)
            };
            let keyed: Vec<usize> = keyless.extract_if(.., is_keyed).collect();
            pairing.by_members(&keyed, &[key], &|_, _| true);
            if self.has_hook() {
                pairing.by_members(&keyed, &[], &|wanted, existing| {
                    self.same(key, wanted.get(key.name), existing.get(key.name))
                });
            }
        } else {
            let fits = |wanted: &Value, existing: &Value| self.fits(members, wanted, existing);
            pairing.by_members(&keyless, &telling_members(members, wanted), &fits);
            // Only a hook can find items alike whose members differ.
            if self.has_hook() {
                pairing.by_members(&keyless, &[], &fits);
            }
        }
        if in_order {
            pairing.in_order(&keyless);
        }
        pairing.partners
    }
}

/// The scalars in which every wanted item must equal its partner.
fn telling_members<'a>(members: &'a [Attribute], wanted: &[Value]) -> Vec<&'a Attribute> {
    let is_telling = |member: &&Attribute| {
        let is_given =
            |value: &Value| value.is_wholly_known() && !(value.is_null() && member.mode.is_computed());
        let is_comparable = member.codec().is_some()
            && member.mode.is_settable()
            && member.is_readable()
            && super::names::pattern_of(member).is_none();
        is_comparable && wanted.iter().all(|item| is_given(item.get(member.name)))
    };
    members.iter().filter(is_telling).collect()
}

impl Pairing<'_> {
    /// Looks only among items with equal `members`, which keeps long lists from taking square time.
    fn by_members(&mut self, positions: &[usize], members: &[&Attribute], accept: Accept) {
        let fingerprint = |item: &Value| -> Vec<_> {
            members.iter().map(|member| compare::fingerprint(member, item.get(member.name))).collect()
        };
        let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
        for (position, item) in self.existing.iter().enumerate() {
            groups.entry(fingerprint(item)).or_default().push(position);
        }
        let unpaired = positions.iter().filter(|position| self.partners[**position].is_none());
        let seeking: Vec<(usize, &Vec<usize>)> = unpaired
            .filter_map(|&position| Some((position, groups.get(&fingerprint(&self.wanted[position]))?)))
            .collect();
        // Among equals, an item stays where it is.
        for &(position, group) in &seeking {
            if group.binary_search(&position).is_ok()
                && self.owners[position].is_none()
                && accept(&self.wanted[position], &self.existing[position])
            {
                self.join(position, position);
            }
        }
        for &(position, group) in &seeking {
            if self.partners[position].is_none() {
                self.find_partner(position, group, accept, &mut HashSet::new());
            }
        }
    }

    /// Takes a free item, or else one whose owner can move: an item that says less may fit several.
    fn find_partner(
        &mut self,
        position: usize,
        group: &[usize],
        accept: Accept,
        tried: &mut HashSet<usize>,
    ) -> bool {
        let (item, existing) = (&self.wanted[position], self.existing);
        let candidates = || group.iter().copied();
        let free = candidates()
            .find(|&candidate| self.owners[candidate].is_none() && accept(item, &existing[candidate]));
        let found = free.or_else(|| {
            candidates().find(|&candidate| {
                let is_new_option = !tried.contains(&candidate)
                    && accept(item, &existing[candidate])
                    && tried.insert(candidate);
                is_new_option
                    && self.owners[candidate]
                        .is_some_and(|owner| self.find_partner(owner, group, accept, tried))
            })
        });
        found.inspect(|&partner| self.join(position, partner)).is_some()
    }

    fn join(&mut self, position: usize, partner: usize) {
        (self.partners[position], self.owners[partner]) = (Some(partner), Some(position));
    }

    fn in_order(&mut self, positions: &[usize]) {
        let mut free = (0..self.existing.len()).filter(|position| self.owners[*position].is_none());
        for &position in positions {
            self.partners[position] = self.partners[position].or_else(|| free.next());
        }
    }
}

/// The same pairs from the other side: for each existing item, the position of its wanted one.
pub(super) fn reversed(partners: &Partners, existing: usize) -> Partners {
    let mut back = vec![None; existing];
    for (position, partner) in partners.iter().enumerate() {
        if let Some(partner) = partner {
            back[*partner] = Some(position);
        }
    }
    back
}

pub(super) fn partner_in(items: &[Value], partner: Option<usize>) -> &Value {
    partner.map_or(Value::NULL, |position| &items[position])
}
