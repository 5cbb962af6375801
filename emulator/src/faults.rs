//! Faults that a run asks for, such as `lost-reply=NetworkService.Create:2`.

use std::str::FromStr;

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum FaultKind {
    /// The call is refused, and takes no effect.
    Unavailable,
    /// The caller is told to slow down, and the call takes no effect.
    Throttled,
    /// The call takes effect, but its caller is told otherwise.
    LostReply,
    /// The operation ends in an error. A create leaves its object behind; other calls change nothing.
    FailedOperation,
    EndlessOperation,
}

#[derive(Clone, Debug)]
pub struct Fault {
    kind: FaultKind,
    /// The end of a method's full name.
    pub(crate) method: String,
    remaining: u32,
}

impl FromStr for Fault {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let usage = || {
            "a fault is KIND=METHOD[:TIMES], where KIND is unavailable, throttled, lost-reply, failed-operation or endless-operation".to_owned()
        };
        let (kind, target) = text.split_once('=').ok_or_else(usage)?;
        let (method, times) = target.split_once(':').unwrap_or((target, "1"));
        let (kind, remaining) =
            (FaultKind::from_str(kind, false).map_err(|_| usage())?, times.parse().map_err(|_| usage())?);
        Ok(Self { kind, method: method.to_owned(), remaining })
    }
}

impl Fault {
    pub(crate) fn targets(&self, method: &str) -> bool {
        method.strip_suffix(&self.method).is_some_and(|start| start.is_empty() || start.ends_with('.'))
    }
}

/// Uses up the first fault that is left for the method.
pub(crate) fn strike(faults: &mut [Fault], method: &str) -> Option<FaultKind> {
    let fault = faults.iter_mut().find(|fault| fault.remaining > 0 && fault.targets(method))?;
    fault.remaining -= 1;
    Some(fault.kind)
}
