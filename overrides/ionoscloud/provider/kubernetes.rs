//! What the maintenance of Kubernetes clusters and node pools does to their arguments.

use provgen_runtime::hooks::*;

/// Maintenance installs patches, and there is no way back. So a version satisfies any earlier patch of it.
pub fn satisfies(existing: &Value, wanted: &Value) -> Option<bool> {
    let ((minor, patch), (wanted_minor, wanted_patch)) = (split(existing)?, split(wanted)?);
    Some(minor == wanted_minor && patch >= wanted_patch)
}

fn split(version: &Value) -> Option<(&str, u32)> {
    let (minor, patch) = version.text().rsplit_once('.').filter(|(minor, _)| minor.contains('.'))?;
    Some((minor, patch.parse().ok()?))
}

/// A time of day is in UTC, with or without its `Z`.
pub fn is_same_time(left: &Value, right: &Value) -> bool {
    left.text().trim_end_matches('Z') == right.text().trim_end_matches('Z')
}
