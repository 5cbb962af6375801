//! The record of calls, which tests use to see the server's side.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use provgen_core::Value;

#[derive(Clone, Debug)]
pub struct Call {
    pub method: String,
    pub mutating: bool,
    pub request: Value,
    /// The status code's name, such as `Ok` or `NotFound`.
    pub status: String,
    pub idempotency_key: Option<String>,
}

pub(crate) enum CallLog {
    Off,
    Memory(Vec<Call>),
    /// A JSON line for each call, as it happens.
    File(File),
}

impl CallLog {
    /// Requests may hold passwords, so only the owner may read a new file.
    pub fn appending_to(path: &Path) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(path).map(Self::File)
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
                ]);
                file.write_all(format!("{line}\n").as_bytes())?;
            }
        }
        Ok(())
    }
}
