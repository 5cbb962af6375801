//! A bucket's `acl` and `grant` arguments, as the single permissions that servers keep.

use std::collections::BTreeMap;

use provgen_runtime::hooks::*;

use super::storage::unlisted;

pub const USER: &str = "CanonicalUser";
pub const GROUP: &str = "Group";
pub const EVERYONE: &str = "http://acs.amazonaws.com/groups/global/AllUsers";
pub const SIGNED_IN: &str = "http://acs.amazonaws.com/groups/global/AuthenticatedUsers";
const RIGHTS: [&str; 5] = ["READ", "WRITE", "READ_ACP", "WRITE_ACP", "FULL_CONTROL"];
const PREDEFINED: [(&str, &[(&str, &str)]); 4] = [
    ("private", &[]),
    ("public-read", &[(EVERYONE, "READ")]),
    ("public-read-write", &[(EVERYONE, "READ"), (EVERYONE, "WRITE")]),
    ("authenticated-read", &[(SIGNED_IN, "READ")]),
];

/// It has either a group's `uri` or an account's `id`.
pub struct Permit<'a> {
    pub uri: &'a str,
    pub id: &'a str,
    pub right: &'a str,
}

pub fn problem(config: &Value) -> Option<String> {
    let mut grants = config.get("grant").items().iter().filter(|grant| grant.is_wholly_known());
    unlisted("acl", config.get("acl"), PREDEFINED.map(|(name, _)| name))
        .or_else(|| grants.find_map(problem_of_grant))
}

/// The gRPC API has names for these two groups alone.
pub fn unnamed_group(config: &Value) -> Option<String> {
    let mut grants = config.get("grant").items().iter();
    grants.find_map(|grant| unlisted("grant.uri", grant.get("uri"), [EVERYONE, SIGNED_IN]))
}

fn problem_of_grant(grant: &Value) -> Option<String> {
    let mut rights = grant.get("permissions").items().iter();
    match (grant.get("type").text(), grant.get("id").is_empty(), grant.get("uri").is_empty()) {
        (USER, false, true) | (GROUP, true, false) if rights.len() > 0 => {
            rights.find_map(|right| unlisted("grant.permissions", right, RIGHTS))
        }
        _ => Some(format!(
            "A `grant` needs `permissions`, and the type {USER} with an `id` or {GROUP} with a `uri`"
        )),
    }
}

pub fn permits(planned: &Value) -> Vec<Permit<'_>> {
    // The plan knows `acl` only if it is configured, as a change to `grant` makes it unknown.
    if let Some((_, named)) = PREDEFINED.iter().find(|(name, _)| *name == planned.get("acl").text()) {
        return named.iter().map(|(uri, right)| Permit { uri, id: "", right }).collect();
    }
    let each = planned.get("grant").items().iter().flat_map(|grant| {
        let (uri, id) = (grant.get("uri").text(), grant.get("id").text());
        grant.get("permissions").items().iter().map(move |right| Permit { uri, id, right: right.text() })
    });
    each.collect()
}

/// Sets `grant`, and `acl` if the permits have a name.
pub fn show(permits: &[Permit], state: &mut Value) {
    let is_granted =
        |granted: &(&str, &str)| permits.iter().any(|permit| (permit.uri, permit.right) == *granted);
    let named =
        PREDEFINED.iter().find(|(_, named)| named.len() == permits.len() && named.iter().all(is_granted));
    state.set("acl", named.map_or("", |(name, _)| name));

    let mut by_grantee = BTreeMap::<_, Vec<&str>>::new();
    for permit in permits {
        by_grantee.entry((permit.uri, permit.id)).or_default().push(permit.right);
    }
    let grouped = by_grantee.into_iter().map(|((uri, id), rights)| {
        let (kind, grantee) =
            if uri.is_empty() { (USER, ("id", id.into())) } else { (GROUP, ("uri", uri.into())) };
        Value::object([("type", kind.into()), grantee, ("permissions", Value::from_iter(rights))])
    });
    state.set("grant", Value::from_iter(grouped));
}
