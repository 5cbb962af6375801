//! A failure, classed by what the engine does about it.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Something that a call named is missing. It need not be the managed object.
    NotFound,
    /// The managed object itself is missing. Nothing else drops it from the state.
    Gone,
    AlreadyExists,
    /// The object has changed since it was read, and the call took no effect.
    Outdated,
    Invalid,
    Unauthenticated,
    Denied,
    /// The call may have taken effect or not.
    Unavailable,
    /// The call took no effect, and may be tried again.
    Throttled,
    /// A wait ended early, by a timeout or an interrupt. The work goes on at the server.
    Abandoned,
    Other,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub fn other(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Other, message)
    }

    /// The error with all its causes, which libraries leave out of their own message.
    pub fn from_chain(kind: ErrorKind, error: &dyn std::error::Error) -> Self {
        let mut causes: Vec<String> =
            std::iter::successors(Some(error), |error| error.source()).map(ToString::to_string).collect();
        causes.dedup();
        Self::new(kind, causes.join(": "))
    }

    pub fn during(self, activity: impl fmt::Display) -> Self {
        Self::new(self.kind, format_args!("{activity}: {self}"))
    }

    /// For a call whose only subject is the managed object.
    pub fn about_the_object(mut self) -> Self {
        if self.kind == ErrorKind::NotFound {
            self.kind = ErrorKind::Gone;
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
