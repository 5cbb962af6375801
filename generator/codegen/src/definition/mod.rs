//! The YAML files, as written. The doc comments of their types are what editors and `docs/reference.md` show.

mod channels;
mod cloud;
mod field;
mod history;
mod resource;
mod spanned;

use std::sync::Arc;

pub use cloud::{ArgumentSettings, CloudFile, Gap, Habits};
pub use field::{Case, FieldSettings, Fields, Replace, Spelling, TypeName};
pub use history::{Arrivals, Deprecation, Names, Upgrade};
use provgen_core::Value;
pub use resource::{
    AroundSettings, Definition, FinderSettings, GrantKind, Sends, TimeoutSettings, WaitSettings,
};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_saphyr::Error;
pub use spanned::Spanned;

use crate::Problems;
use crate::problem::SourceFile;

pub type Name = Spanned<String>;

/// Any YAML value.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(inline)]
pub struct Literal(#[schemars(with = "serde_json::Value")] pub Value);

impl<'de> Deserialize<'de> for Literal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?;
        Value::from_json(&json.to_string()).map(Self).map_err(serde::de::Error::custom)
    }
}

pub fn parse<T: DeserializeOwned>(file: &Arc<SourceFile>, problems: &mut Problems) -> Option<T> {
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    // Spaces that no one can see must not change a block of text.
    let text: String =
        file.text.lines().flat_map(|line| [line.trim_end_matches([' ', '\t']), "\n"]).collect();
    let error = match serde_saphyr::from_str_with_options(&text, options) {
        Ok(parsed) => return Some(parsed),
        Err(error) => error,
    };
    let at = error.location().map_or(file.at(1, 1), |at| file.at(at.line() as usize, at.column() as usize));
    match error.original_error() {
        Error::SerdeUnknownField { field, expected, .. } => {
            problems.error(&at, format!("unknown key `{field}`")).suggest(field, expected);
        }
        Error::SerdeUnknownVariant { variant, expected, .. } => {
            problems.error(&at, format!("unknown value `{variant}`")).suggest(variant, expected);
        }
        other => drop(problems.error(&at, other.render_with_formatter(&serde_saphyr::UserMessageFormatter))),
    }
    None
}
