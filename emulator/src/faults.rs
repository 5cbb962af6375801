//! Which calls go wrong: those that a run names, as in `lost-reply=NetworkService.Create:2`, and a seeded share of the rest.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use fastrand::Rng;

const ANY_METHOD: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FaultKind {
    /// The call is refused, and takes no effect.
    Unavailable,
    /// The caller is told to slow down, and the call takes no effect.
    Throttled,
    /// A write takes effect, but its caller is told otherwise.
    LostReply,
    /// The operation ends in an error. A create leaves its object behind; other calls change nothing.
    FailedOperation,
    EndlessOperation,
    /// The operation does its work, and ends with neither a response nor an error.
    EmptyResponse,
    /// The first read after a write does not show it.
    StaleRead,
    MissingMembers,
    NullMembers,
    ExtraMembers,
    UnknownEnums,
    /// The call is refused, by an error that quotes its request and its credentials.
    QuotingError,
}

impl FaultKind {
    pub const ODD_REPLIES: [Self; 4] =
        [Self::MissingMembers, Self::NullMembers, Self::ExtraMembers, Self::UnknownEnums];

    /// Those that pass, and tell no lie that a client would have to believe.
    pub(crate) const PASSING: [Self; 7] = [
        Self::Unavailable,
        Self::Throttled,
        Self::LostReply,
        Self::FailedOperation,
        Self::StaleRead,
        Self::ExtraMembers,
        Self::UnknownEnums,
    ];
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    kind: FaultKind,
    /// The end of a method's full name.
    pub(crate) method: String,
    spared: usize,
    remaining: u32,
}

impl FromStr for Fault {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let usage = || {
            let kinds: Vec<String> = FaultKind::value_variants().iter().map(ToString::to_string).collect();
            format!("a fault is KIND=METHOD[:TIMES], where KIND is one of {}", kinds.join(", "))
        };
        let (kind, target) = text.split_once('=').ok_or_else(usage)?;
        let (method, times) = target.split_once(':').unwrap_or((target, "1"));
        let (kind, remaining) =
            (FaultKind::from_str(kind, false).map_err(|_| usage())?, times.parse().map_err(|_| usage())?);
        Ok(Self { kind, method: method.to_owned(), spared: 0, remaining })
    }
}

impl Fault {
    /// Strikes one call of any method, after sparing so many that it could have struck.
    pub fn once(kind: FaultKind, spared: usize) -> Self {
        Self { kind, method: ANY_METHOD.to_owned(), spared, remaining: 1 }
    }

    pub fn always(kind: FaultKind) -> Self {
        Self { remaining: u32::MAX, ..Self::once(kind, 0) }
    }

    pub(crate) fn targets(&self, method: &str) -> bool {
        self.method == ANY_METHOD
            || method.strip_suffix(&self.method).is_some_and(|start| start.is_empty() || start.ends_with('.'))
    }
}

#[derive(Default)]
pub(crate) struct Faults {
    pub named: Vec<Fault>,
    /// The share of other calls that get one of `kinds`.
    pub rate: f64,
    pub kinds: Vec<FaultKind>,
    pub seed: u64,
    /// One for each method, so that a run that polls more often still meets the same faults in its writes.
    dice: HashMap<String, Rng>,
}

impl Faults {
    pub fn may_strike(&self, kind: FaultKind) -> bool {
        self.named.iter().any(|fault| fault.kind == kind && fault.remaining > 0) || self.kinds.contains(&kind)
    }

    pub fn dice(&mut self, method: &str) -> &mut Rng {
        let mixed =
            || method.bytes().fold(self.seed, |seed, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..));
        self.dice.entry(method.to_owned()).or_insert_with(|| Rng::with_seed(mixed()))
    }

    /// The fault of one call, among the kinds that can befall it. A named one comes first, and is used up.
    pub fn strike(&mut self, method: &str, can_befall: impl Fn(FaultKind) -> bool) -> Option<FaultKind> {
        let is_due =
            |fault: &&mut Fault| fault.remaining > 0 && fault.targets(method) && can_befall(fault.kind);
        for fault in self.named.iter_mut().filter(is_due) {
            if fault.spared == 0 {
                fault.remaining -= 1;
                return Some(fault.kind);
            }
            fault.spared -= 1;
        }
        let kinds: Vec<FaultKind> = self.kinds.iter().copied().filter(|kind| can_befall(*kind)).collect();
        let (rate, mut dice) = (self.rate, self.dice(method).fork());
        dice.choice(kinds).filter(|_| dice.f64() < rate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The faults of 1000 writes, with so many polls after each.
    fn of_writes(seed: u64, polls: usize) -> Vec<Option<FaultKind>> {
        let mut faults = Faults { rate: 0.2, kinds: FaultKind::PASSING.into(), seed, ..Faults::default() };
        let write = |_| {
            for _ in 0..polls {
                faults.strike("Poll", |_| true);
            }
            faults.strike("Write", |kind| kind != FaultKind::StaleRead)
        };
        (0..1000).map(write).collect()
    }

    #[test]
    fn a_seed_gives_a_method_the_same_faults_at_the_rate_whatever_else_is_called() {
        let struck = of_writes(1, 0);
        assert_eq!(struck, of_writes(1, 3));
        assert_ne!(struck, of_writes(2, 0));
        assert!((160..240).contains(&struck.iter().flatten().count()));
        assert!(!struck.contains(&Some(FaultKind::StaleRead)));
    }
}
