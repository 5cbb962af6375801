//! The user's own files: keys, and the configuration of a vendor's tools.

use std::io::ErrorKind::NotFound;
use std::path::Path;

use provgen_core::Value;

use crate::{Error, Result};

/// Reads a credential that is given as JSON text, or as the path of a JSON file (`~` allowed).
pub fn path_or_content(given: &str) -> Result<Value> {
    let given = given.trim_start_matches('\u{feff}').trim();
    let text = if given.starts_with('{') {
        given.to_owned()
    } else {
        let in_home = given.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        std::fs::read_to_string(in_home.unwrap_or_else(|| given.into()))
            .map_err(|error| Error::other(format!("it is neither JSON nor a readable file: {error}")))?
    };
    Value::from_json(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| Error::other(format!("it is not JSON: {cause}")))
}

/// Reads a YAML or JSON file. One that does not exist is null. No error quotes it, as it may hold secrets.
pub fn read_yaml(path: &Path) -> Result<Value> {
    let failed = |cause: String| Error::other(format!("cannot read {}{cause}", path.display()));
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == NotFound => return Ok(Value::Null),
        read => read.map_err(|error| failed(format!(": {error}")))?,
    };
    let json: serde_json::Value = serde_saphyr::from_str(&text).map_err(|error| {
        failed(format!(":{}: it is not valid YAML", error.location().map_or(1, |at| at.line())))
    })?;
    Value::from_json(&json.to_string()).map_err(|cause| failed(format!(": {cause}")))
}
