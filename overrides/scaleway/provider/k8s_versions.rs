//! A minor version of Kubernetes, such as `1.35`, stands for any of its patches.

pub fn is_minor(version: &str) -> bool {
    version.split('.').count() == 2
}

pub fn minor_of(version: &str) -> &str {
    version.match_indices('.').nth(1).map_or(version, |(dot, _)| &version[..dot])
}

pub fn covers(wanted: &str, actual: &str) -> bool {
    wanted == actual || wanted == minor_of(actual)
}

/// The newest of these versions that the wanted one stands for. `latest` stands for them all.
pub fn newest<'a>(wanted: &str, offered: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let numbers =
        |version: &&str| version.split('.').map(|part| part.parse().ok()).collect::<Vec<Option<u32>>>();
    offered.filter(|version| wanted == "latest" || covers(wanted, version)).max_by_key(numbers)
}
