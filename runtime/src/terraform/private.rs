//! What the provider keeps beside a state or a plan, where the CLI does not look.

use provgen_core::{FIRST_SCHEMA_VERSION, Value};
use serde::{Deserialize, Serialize};
use tonic::Status;

use crate::engine::{Change, Record};
use crate::tables::Resource;

const FORMAT_MEMBER: &str = "provgen";
const FORMAT: u64 = 1;
/// Private data is not offered for an upgrade, so it has a schema version of its own.
const VERSION_MEMBER: &str = "schema";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Private {
    /// Missing until the first apply after an import.
    pub record: Option<Record>,
    /// The server's blocks that the state does not show.
    pub hidden: Value,
    /// Set from an import to its first read, which shows every block.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub importing: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending: Option<Pending>,
}

/// Goes from a plan to its apply, which then does exactly what was shown.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Pending {
    pub changes: Vec<Change>,
    /// The plan as the engine made it, and as the CLI was given it.
    pub planned: Value,
    pub shown: Value,
}

impl Private {
    /// Another provider's private data counts as none.
    pub fn decode(resource: &Resource, bytes: &[u8]) -> Result<Self, Status> {
        let json: serde_json::Value = serde_json::from_slice(bytes).unwrap_or_default();
        match json.get(FORMAT_MEMBER).map(serde_json::Value::as_u64) {
            None => Ok(Self::default()),
            Some(Some(FORMAT)) => {
                let version = json[VERSION_MEMBER].as_i64().unwrap_or(FIRST_SCHEMA_VERSION);
                let stored: Self = serde_json::from_value(json)
                    .map_err(|_| Status::data_loss("the state's private data is damaged"))?;
                let record = stored.record.map(|record| record.upgraded(resource, version));
                // The next refresh finds the hidden blocks again.
                let hidden = if version == resource.history.version() { stored.hidden } else { Value::Null };
                Ok(Self { record, hidden, ..stored })
            }
            Some(_) => Err(Status::failed_precondition(
                "a newer version of this provider wrote this state; upgrade it",
            )),
        }
    }

    pub fn encode(&self, resource: &Resource) -> Vec<u8> {
        let mut json = serde_json::json!(self);
        json[FORMAT_MEMBER] = FORMAT.into();
        json[VERSION_MEMBER] = resource.history.version().into();
        json.to_string().into_bytes()
    }
}
