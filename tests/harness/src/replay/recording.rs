//! Recorded traffic: JSON lines, gzipped or not, each a call with its reply.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use provgen_core::{Value, time};
use serde::Deserialize;
use serde_json::value::RawValue;
use url::Url;

pub(super) struct Recording {
    pub name: String,
    pub calls: Vec<Recorded>,
}

pub(super) struct Recorded {
    pub verb: String,
    pub url: Url,
    pub request: Value,
    /// Parsed only if it is served, as catalogues make up most of a recording.
    pub response: Box<RawValue>,
    pub status: u16,
    pub headers: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Line {
    method: String,
    url: String,
    request: Box<RawValue>,
    response: Box<RawValue>,
    status: u16,
    #[serde(default)]
    headers: serde_json::Map<String, serde_json::Value>,
}

/// Every `.jsonl` and `.jsonl.gz` file in or below the folder.
pub(super) fn load(folder: &Path) -> Result<Vec<Recording>> {
    let mut recordings = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(folder)?.display().to_string();
        let reader: Box<dyn Read> = match &name {
            name if name.ends_with(".jsonl.gz") => Box::new(MultiGzDecoder::new(File::open(&path)?)),
            name if name.ends_with(".jsonl") => Box::new(File::open(&path)?),
            _ => continue,
        };
        let lines = BufReader::new(reader).lines().zip(1..);
        let calls = lines.map(|(line, number)| parse(&line?).with_context(|| format!("{name}:{number}")));
        recordings.push(Recording { calls: calls.collect::<Result<_>>()?, name });
    }
    Ok(recordings)
}

fn parse(line: &str) -> Result<Recorded> {
    let Line { method, url, request, response, status, headers } =
        serde_json::from_str(line.trim_start_matches('\u{feff}'))?;
    let text = |value: serde_json::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    Ok(Recorded {
        verb: method,
        url: url.parse()?,
        request: Value::from_json(request.get()).map_err(anyhow::Error::msg)?,
        response,
        status,
        headers: headers.into_iter().map(|(name, value)| (name, text(value))).collect(),
    })
}

impl Recorded {
    pub fn mutates(&self) -> bool {
        self.verb != "GET"
    }

    pub fn mentions(&self, id: &str) -> bool {
        self.url.as_str().contains(id) || self.request.to_string().contains(id)
    }

    pub fn reply(&self) -> Value {
        Value::from_json(self.response.get()).unwrap_or_default()
    }
}

/// Whether a client says nothing by this value. Generated clients send every field, set or not.
pub(super) fn is_unset(value: &Value) -> bool {
    match value {
        Value::Bool(_) | Value::Number(_) => false,
        Value::Text(text) => {
            text.is_empty() || text == "unknown" || text.starts_with("unknown_") || text.ends_with("_unknown")
        }
        other => other.is_empty(),
    }
}

/// The first field that both requests set, and set differently.
pub(super) fn disagreement(ours: &Value, theirs: &Value, path: &str) -> Option<String> {
    let agrees = match (ours, theirs) {
        _ if is_unset(ours) || is_unset(theirs) => true,
        (Value::Map(members), Value::Map(_)) => {
            return members.iter().find_map(|(name, member)| {
                disagreement(member, theirs.get(name), &format!("{path}.{name}"))
            });
        }
        // A set may be sent in any order.
        (Value::List(items), Value::List(others)) => {
            items.len() == others.len()
                && items
                    .iter()
                    .all(|item| others.iter().any(|other| disagreement(item, other, path).is_none()))
        }
        // Durations and times have many spellings.
        (Value::Text(text), Value::Text(other)) => {
            text == other || time::magnitude(text).is_some_and(|size| time::magnitude(other) == Some(size))
        }
        _ => ours == theirs,
    };
    (!agrees).then(|| {
        format!("we send {ours} as {}, and the recording has {theirs}", path.trim_start_matches('.'))
    })
}
