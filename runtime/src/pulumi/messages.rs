//! The engine's diagnostics, in Pulumi's names and forms.

use prost::Message;
use provgen_core::Value;
use tonic::{Code, Status};

use super::names::{property_name, property_path};
use super::wire::checked_reply::Failure;
use super::{TIMEOUTS, properties, wire};
use crate::tables::Attribute;
use crate::{Diagnostic, Diagnostics, Severity};

fn of_severity(found: &Diagnostics, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
    found.0.iter().filter(move |diagnostic| diagnostic.severity == severity)
}

pub(super) fn failures(attributes: &[Attribute], found: &Diagnostics) -> Vec<Failure> {
    let failure = |error: &Diagnostic| Failure {
        property: property_path(&error.path).to_string(),
        reason: reworded(attributes, &error.detail),
    };
    of_severity(found, Severity::Error).map(failure).collect()
}

pub(super) fn texts(attributes: &[Attribute], found: &Diagnostics, severity: Severity) -> Vec<String> {
    let text = |Diagnostic { summary, detail, path, .. }: &Diagnostic| {
        let summary = summary.replacen(&path.to_string(), &property_path(path).to_string(), 1);
        format!("{summary}: {}", reworded(attributes, detail))
    };
    of_severity(found, severity).map(text).collect()
}

/// Renames the attributes in each quoted piece of code.
fn reworded(attributes: &[Attribute], text: &str) -> String {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let renamed = |piece: &str| {
        let word = piece.trim_end_matches(|letter| !is_in_name(letter));
        if is_named(attributes, word) { property_name(word) + &piece[word.len()..] } else { piece.to_owned() }
    };
    let parts = text.split('`').enumerate().map(|(position, part)| match part.split_once('.') {
        _ if position % 2 == 0 => part.to_owned(),
        Some((TIMEOUTS, stage)) if stage != "read" => format!("customTimeouts.{stage}"),
        _ => part.split_inclusive(|letter| !is_in_name(letter)).map(renamed).collect(),
    });
    parts.collect::<Vec<_>>().join("`")
}

fn is_named(attributes: &[Attribute], word: &str) -> bool {
    attributes.iter().any(|attribute| attribute.name == word || is_named(attribute.members(), word))
}

/// The same failure, of a step after which Pulumi must store the object.
pub(super) fn with_partial_state(failure: &Status, id: &str, outputs: &Value) -> Status {
    let message = failure.message().to_owned();
    let state = wire::PartialState {
        id: id.to_owned(),
        outputs: properties::encode(outputs),
        reasons: vec![message.clone()],
    };
    let detail = wire::detailed_status::Detail {
        type_url: "type.googleapis.com/pulumirpc.ErrorResourceInitFailed".to_owned(),
        value: state.encode_to_vec(),
    };
    let status =
        wire::DetailedStatus { code: Code::Unknown.into(), message: message.clone(), details: vec![detail] };
    Status::with_details(Code::Unknown, message, status.encode_to_vec().into())
}
