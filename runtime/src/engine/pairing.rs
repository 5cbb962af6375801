//! Finds which existing item each wanted item stands for.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use provgen_core::{Collection, Value};

use super::compare::{Comparer, canonical};
use crate::tables::{Attribute, find};

/// For each wanted item, the position of its existing one.
pub(super) type Partners = Vec<Option<usize>>;

struct Pairing<'a> {
    comparer: &'a Comparer,
    attribute: &'a Attribute,
    wanted: &'a [Value],
    existing: &'a [Value],
    partners: Partners,
    taken: Vec<bool>,
}

impl Comparer {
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
        let (partners, taken) = (vec![None; wanted.len()], vec![false; existing.len()]);
        let mut pairing = Pairing { comparer: self, attribute, wanted, existing, partners, taken };
        let mut keyless: Vec<usize> = (0..wanted.len()).collect();
        match attribute.key.and_then(|key| find(attribute.members(), key)) {
            Some(key) => {
                let is_keyed = |position: &mut usize| {
                    !matches!(wanted[*position].get(key.name), Value::Null | Value::Unknown)
                };
                let keyed: Vec<usize> = keyless.extract_if(.., is_keyed).collect();
                pairing.by_members(&keyed, &[key], |_, _| true);
            }
            None => pairing.by_content(),
        }
        if in_order {
            pairing.in_order(&keyless);
        }
        pairing.partners
    }
}

impl Pairing<'_> {
    fn by_content(&mut self) {
        let (comparer, members, wanted) = (self.comparer, self.attribute.members(), self.wanted);
        // An item that says more goes first, or one that says less could take its partner.
        let mut order: Vec<usize> = (0..wanted.len()).collect();
        order.sort_by_cached_key(|position| {
            Reverse(wanted[*position].entries().filter(|(_, said)| !said.is_null()).count())
        });
        let is_telling = |member: &&Attribute| {
            let is_given = |item: &Value| !item.get(member.name).is_null() || !member.mode.is_computed();
            member.codec().is_some()
                && member.mode.is_settable()
                && member.is_readable()
                && wanted.iter().all(|item| is_given(item) && item.get(member.name).is_wholly_known())
        };
        let telling: Vec<&Attribute> = members.iter().filter(is_telling).collect();
        let fits = |wanted: &Value, existing: &Value| comparer.fits(members, wanted, existing);
        self.by_members(&order, &telling, fits);
        // Only a hook can find items alike whose members differ.
        if comparer.has_hook() {
            self.by_members(&order, &[], fits);
        }
    }

    /// Looks only among items with equal `members`, which keeps long lists from taking square time.
    fn by_members(
        &mut self,
        order: &[usize],
        members: &[&Attribute],
        accept: impl Fn(&Value, &Value) -> bool,
    ) {
        let fingerprint = |item: &Value| -> Vec<_> {
            members.iter().map(|member| canonical(member, item.get(member.name))).collect()
        };
        let mut groups: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (position, item) in
            self.existing.iter().enumerate().filter(|(position, _)| !self.taken[*position])
        {
            groups.entry(fingerprint(item)).or_default().push_back(position);
        }
        for &position in order {
            let item = &self.wanted[position];
            if self.partners[position].is_none()
                && let Some(group) = groups.get_mut(&fingerprint(item))
                && let Some(found) =
                    group.iter().position(|candidate| accept(item, &self.existing[*candidate]))
                && let Some(partner) = group.remove(found)
            {
                self.partners[position] = Some(partner);
                self.taken[partner] = true;
            }
        }
    }

    fn in_order(&mut self, positions: &[usize]) {
        let mut free = (0..self.existing.len()).filter(|position| !self.taken[*position]);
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
