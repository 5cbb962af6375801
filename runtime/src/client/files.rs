//! The user's own files: keys, the configuration of a vendor's tools, and uploads.

use std::io::ErrorKind::NotFound;
use std::path::{Path, PathBuf};

use provgen_core::Value;

use super::Client;
use crate::{Error, Result, rest};

/// Reads a credential that is given as JSON text, or as the path of a JSON file (`~` allowed).
pub fn path_or_content(given: &str) -> Result<Value> {
    let given = given.trim_start_matches('\u{feff}').trim();
    let text = if given.starts_with('{') {
        given.to_owned()
    } else {
        std::fs::read_to_string(expanded(given))
            .map_err(|error| Error::other(format!("it is neither JSON nor a readable file: {error}")))?
    };
    Value::from_json(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| Error::other(format!("it is not JSON: {cause}")))
}

fn expanded(path: &str) -> PathBuf {
    let in_home = path.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| path.into())
}

/// The bytes of a file (`~` allowed), unless there are more than `limit`.
pub fn read_file(path: &str, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |error| Error::other(format!("cannot read {path}: {error}"));
    if std::fs::metadata(expanded(path)).map_err(unreadable)?.len() > limit {
        return Err(Error::other(format!("{path} is larger than the limit of {} MiB", limit >> 20)));
    }
    std::fs::read(expanded(path)).map_err(unreadable)
}

/// One section of an INI file (`~` allowed). No error quotes it, as it may hold secrets.
pub fn read_ini(path: &str, section: &str) -> Result<Value> {
    let file = ini::Ini::load_from_file_noescape(expanded(path)).map_err(|error| match error {
        ini::Error::Io(error) => Error::other(format!("cannot read {path}: {error}")),
        ini::Error::Parse(error) => Error::other(format!("line {} of {path} is not valid", error.line)),
    })?;
    let entries =
        file.section(Some(section)).ok_or_else(|| Error::other(format!("{path} has no [{section}]")))?;
    Ok(Value::object(entries.iter().map(|(key, text)| (key, text.into()))))
}

/// Reads a YAML or JSON file. One that does not exist is null. No error quotes it, as it may hold secrets.
pub fn read_yaml(path: &Path) -> Result<Value> {
    let parsed = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == NotFound => Ok(Value::Null),
        read => read.map_err(Error::other).and_then(|text| parse_yaml(&text)),
    };
    parsed.map_err(|error| error.during(format_args!("cannot read {}", path.display())))
}

pub fn parse_yaml(text: &str) -> Result<Value> {
    let invalid = |error: serde_saphyr::Error| {
        Error::other(format!("line {} is not valid YAML", error.location().map_or(1, |at| at.line())))
    };
    let json: serde_json::Value = serde_saphyr::from_str(text).map_err(invalid)?;
    Value::from_json(&json.to_string()).map_err(Error::other)
}

impl Client<'_> {
    /// Puts a file at an address that the API has signed for it. No credential goes along.
    pub async fn upload(&self, url: &str, headers: &Value, bytes: Vec<u8>) -> Result<()> {
        let (address, signature) = url.split_once('?').unwrap_or((url, ""));
        self.session.keep_secret(signature);
        self.session.check_reach(address)?;
        let mut request = rest::http_client(&self.session.trust(), url)?.put(url).body(bytes);
        // The length follows from the body.
        for (name, values) in
            headers.entries().filter(|(name, _)| !name.eq_ignore_ascii_case("content-length"))
        {
            let texts =
                values.items().iter().chain([values]).map(Value::text).filter(|text| !text.is_empty());
            request = texts.fold(request, |request, text| request.header(name, text));
        }
        // Whatever is missing there, it is not the object.
        self.unless_abandoned(rest::text_of(request))
            .await?
            .map(drop)
            .map_err(|error| Error::other(error.during("cannot upload")))
    }
}
