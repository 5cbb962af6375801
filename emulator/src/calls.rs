//! The record of calls, which tests use to see the server's side.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use http::request::Parts;
use provgen_core::Value;

use crate::FaultKind;

#[derive(Clone, Debug)]
pub struct Call {
    pub method: String,
    pub mutating: bool,
    pub request: Value,
    /// The status code's name, such as `Ok` or `NotFound`.
    pub status: String,
    pub idempotency_key: Option<String>,
    pub fault: Option<FaultKind>,
}

pub(crate) enum CallLog {
    Off,
    Memory(Vec<Call>),
    /// A JSON line for each call, as it happens.
    File(File),
}

impl CallLog {
    pub fn appending_to(path: &Path) -> io::Result<Self> {
        open_private(path).map(Self::File)
    }

    pub fn add(&mut self, call: Call) -> io::Result<()> {
        match self {
            Self::Off => {}
            Self::Memory(calls) => calls.push(call),
            Self::File(file) => {
                let line = Value::object([
                    ("method", call.method.into()),
                    ("mutating", call.mutating.into()),
                    ("request", call.request),
                    ("status", call.status.into()),
                    ("idempotency_key", call.idempotency_key.map_or(Value::Null, Value::from)),
                    ("fault", call.fault.map_or(Value::Null, |kind| kind.to_string().into())),
                ]);
                file.write_all(format!("{line}\n").as_bytes())?;
            }
        }
        Ok(())
    }
}

/// Names a file for every HTTP request as it came, but for its headers. Several emulators may share it.
const TRAFFIC_VARIABLE: &str = "PROVGEN_TRAFFIC";

pub(crate) struct Traffic(Option<File>);

impl Traffic {
    pub fn open() -> io::Result<Self> {
        std::env::var_os(TRAFFIC_VARIABLE).map(|path| open_private(path.as_ref())).transpose().map(Self)
    }

    pub fn add(&mut self, request: &Parts, body: &[u8]) -> io::Result<()> {
        let Some(file) = &mut self.0 else { return Ok(()) };
        let media_type = request.headers.get("content-type").and_then(|value| value.to_str().ok());
        let line = Value::object([
            ("verb", request.method.as_str().into()),
            ("target", request.uri.to_string().into()),
            ("media_type", media_type.map_or(Value::Null, Value::from)),
            ("body", String::from_utf8_lossy(body).as_ref().into()),
        ]);
        file.write_all(format!("{line}\n").as_bytes())
    }
}

/// Requests may hold passwords, so only the owner may read a new file.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}
