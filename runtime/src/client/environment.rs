//! The variables that a provider was started with.

use std::collections::HashMap;
use std::path::PathBuf;

/// Set by a sandbox, in which no call may leave this machine.
pub const SANDBOX_VARIABLE: &str = "PROVGEN_SANDBOX";

pub struct Environment(HashMap<String, String>);

impl Environment {
    /// Nothing if it is unset or blank.
    pub fn variable(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// The user's home folder. A sandbox has none, as the files there hold real credentials.
    pub fn home(&self) -> Option<PathBuf> {
        dirs::home_dir().filter(|_| self.variable(SANDBOX_VARIABLE).is_none())
    }
}

impl FromIterator<(String, String)> for Environment {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(variables: I) -> Self {
        Self(variables.into_iter().collect())
    }
}
