//! The laws, and a breach of one.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Law {
    Converges = 1,
    DoesWhatItShows = 2,
    Clears = 3,
    ReplacesLast = 4,
    Adopts = 5,
    NeverOrphans = 6,
    Destroys = 7,
    FailsEarly = 8,
    LooksUpExactly = 9,
    KeepsOrder = 10,
    SurvivesReplies = 11,
    KeepsSecrets = 12,
}

#[derive(Debug)]
pub(crate) struct Breach {
    pub law: Law,
    /// A dotted path, where the check can tell which field is at fault.
    pub field: Option<String>,
    pub detail: String,
}

impl Law {
    pub fn broken(self, detail: impl fmt::Display) -> Breach {
        Breach { law: self, field: None, detail: format!("{detail:#}") }
    }

    pub fn broken_at(self, field: impl fmt::Display, detail: impl fmt::Display) -> Breach {
        Breach { field: Some(field.to_string()), ..self.broken(detail) }
    }
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Converges => "Converges",
            Self::DoesWhatItShows => "Does what it shows",
            Self::Clears => "Clears",
            Self::ReplacesLast => "Replaces last",
            Self::Adopts => "Adopts",
            Self::NeverOrphans => "Never orphans",
            Self::Destroys => "Destroys",
            Self::FailsEarly => "Fails early",
            Self::LooksUpExactly => "Looks up exactly",
            Self::KeepsOrder => "Keeps order where it matters",
            Self::SurvivesReplies => "Survives replies",
            Self::KeepsSecrets => "Keeps secrets",
        };
        write!(f, "law {} ({name})", *self as u8)
    }
}

pub(crate) type Held<T = ()> = Result<T, Breach>;

pub(crate) trait Under<T> {
    /// Takes any error for a breach of this law.
    fn under(self, law: Law) -> Held<T>;
}

impl<T> Under<T> for anyhow::Result<T> {
    fn under(self, law: Law) -> Held<T> {
        self.map_err(|error| law.broken(error))
    }
}

impl<T> Under<T> for Held<T> {
    fn under(self, law: Law) -> Held<T> {
        self.map_err(|breach| Breach { law, ..breach })
    }
}

/// `hold!(condition, law, field, "detail")` returns a breach unless the condition is true.
macro_rules! hold {
    ($condition:expr, $law:expr, $field:expr, $($detail:tt)+) => {
        if !$condition {
            return Err($law.broken_at($field, format_args!($($detail)+)));
        }
    };
}
pub(crate) use hold;
