//! The JSON Schemas of the YAML files, held to an independent validator and to the parser.

mod agreement;
mod descriptions;

use std::path::{Path, PathBuf};

use provgen_codegen::file_schemas::FileKind;
use serde_json::Value;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn schema_of(kind: FileKind) -> Value {
    serde_json::from_str(&kind.schema()).unwrap()
}
