//! Gives a project's editors the schemas of its YAML files.

use std::path::Path;

use anyhow::Result;
use provgen_codegen::Files;
use provgen_codegen::file_schemas::FileKind;

use crate::output::Staged;
use crate::workspace::SUPPORT;

/// From `generated/`.
fn path_of(kind: FileKind) -> String {
    format!("{SUPPORT}/schemas/{}.json", kind.name())
}

/// By their paths from `generated/`.
pub fn schemas() -> Files {
    FileKind::ALL.into_iter().map(|kind| (path_of(kind), kind.schema().into_bytes())).collect()
}

/// Leaves alone whatever is in a schema's place.
pub fn write_missing_schemas(root: &Path) -> Result<()> {
    let schemas = schemas();
    let placed = schemas.iter().map(|(path, bytes)| (root.join("generated").join(path), bytes.as_slice()));
    Staged::all(placed.filter(|(path, _)| path.symlink_metadata().is_err()))?.commit()
}

/// The comment that names the schema of the file at this path from the project's root.
pub fn schema_line(kind: FileKind, path: &str) -> String {
    let to_root = "../".repeat(path.matches('/').count());
    format!("# yaml-language-server: $schema={to_root}generated/{}\n", path_of(kind))
}
