//! The API has one grant for each permission. S3 groups them by grantee, and names the common sets.

use std::collections::BTreeMap;

use provgen_runtime::hooks::*;

use super::attr::grant::{ID, PERMISSIONS, TYPE, URI};
use super::attr::{ACL, GRANT};
use super::msg::acl::GRANTS;
use super::msg::acl_grant::{GRANT_TYPE, GRANTEE_ID, PERMISSION};
use super::msg::acl_grant_grant_type::{
    GRANT_TYPE_ACCOUNT as ACCOUNT, GRANT_TYPE_ALL_AUTHENTICATED_USERS as SIGNED_IN,
    GRANT_TYPE_ALL_USERS as EVERYONE,
};
use super::msg::acl_grant_permission::*;
use super::{Setting, from_api, is_given, msg, to_api, unlisted};

const USER: &str = "CanonicalUser";
const GROUP: &str = "Group";
const GROUPS: [(&str, &str); 2] = [
    ("http://acs.amazonaws.com/groups/global/AllUsers", EVERYONE),
    ("http://acs.amazonaws.com/groups/global/AuthenticatedUsers", SIGNED_IN),
];
const RIGHTS: [(&str, &str); 5] = [
    ("READ", PERMISSION_READ),
    ("WRITE", PERMISSION_WRITE),
    ("READ_ACP", PERMISSION_READ_ACP),
    ("WRITE_ACP", PERMISSION_WRITE_ACP),
    ("FULL_CONTROL", PERMISSION_FULL_CONTROL),
];
const PREDEFINED: [(&str, &[(&str, &str)]); 4] = [
    ("private", &[]),
    ("public-read", &[(EVERYONE, PERMISSION_READ)]),
    ("public-read-write", &[(EVERYONE, PERMISSION_READ), (EVERYONE, PERMISSION_WRITE)]),
    ("authenticated-read", &[(SIGNED_IN, PERMISSION_READ)]),
];

pub fn acl() -> Setting {
    Setting { field: msg::bucket::ACL, attributes: vec![ACL.name(), GRANT.name()], write, read }
}

pub fn problem(config: &Value) -> Option<String> {
    unlisted("acl", ACL.value(config), PREDEFINED.map(|(name, _)| name)).or_else(|| {
        GRANT.get(config).iter().filter(|grant| grant.is_wholly_known()).find_map(problem_of_grant)
    })
}

fn problem_of_grant(grant: &Value) -> Option<String> {
    let mut rights = PERMISSIONS.get(grant).iter();
    match (TYPE.get(grant), ID.get(grant).is_empty(), URI.get(grant).is_empty()) {
        (USER, false, true) | (GROUP, true, false) if rights.len() > 0 => {
            unlisted("grant.uri", URI.value(grant), GROUPS.map(|(uri, _)| uri)).or_else(|| {
                rights.find_map(|right| unlisted("grant.permissions", right, RIGHTS.map(|(name, _)| name)))
            })
        }
        _ => Some(format!(
            "A `grant` needs `permissions`, and the type {USER} with an `id` or {GROUP} with a `uri`"
        )),
    }
}

fn write(planned: &Value) -> Value {
    let entry =
        |kind: &str, right: &str| Value::object([(GRANT_TYPE, kind.into()), (PERMISSION, right.into())]);
    // The plan knows `acl` only if it is configured, as a change to `grant` makes it unknown.
    if let Some((_, named)) = PREDEFINED.iter().find(|(name, _)| *name == ACL.get(planned)) {
        return Value::object([(GRANTS, named.iter().map(|(kind, right)| entry(kind, right)).collect())]);
    }
    let mut grants = Vec::new();
    for grant in GRANT.get(planned) {
        let kind = to_api(&GROUPS, URI.get(grant)).unwrap_or(ACCOUNT);
        let rights = PERMISSIONS.get(grant).iter().filter_map(|right| to_api(&RIGHTS, right.text()));
        grants.extend(rights.map(|right| entry(kind, right).with(GRANTEE_ID, ID.sent(grant))));
    }
    Value::object([(GRANTS, Value::List(grants))])
}

fn read(acl: &Value, state: &mut Value) {
    let grants = acl.get(GRANTS).items();
    let is_granted = |(kind, right): &(&str, &str)| {
        grants
            .iter()
            .any(|grant| grant.get(GRANT_TYPE).text() == *kind && grant.get(PERMISSION).text() == *right)
    };
    let named =
        PREDEFINED.iter().find(|(_, named)| named.len() == grants.len() && named.iter().all(is_granted));
    ACL.set(state, named.map_or("", |(name, _)| name));

    let mut by_grantee = BTreeMap::<_, Vec<&str>>::new();
    for grant in grants {
        let grantee = (from_api(&GROUPS, grant.get(GRANT_TYPE).text()), grant.get(GRANTEE_ID).text());
        by_grantee.entry(grantee).or_default().extend(from_api(&RIGHTS, grant.get(PERMISSION).text()));
    }
    let grouped = by_grantee.into_iter().map(|((uri, id), rights)| {
        let (kind, grantee) =
            uri.map_or((USER, (ID.name(), id.into())), |uri| (GROUP, (URI.name(), uri.into())));
        Value::object([(TYPE.name(), kind.into()), grantee, (PERMISSIONS.name(), Value::from_iter(rights))])
    });
    GRANT.set(state, Value::from_iter(grouped));
}

/// Grants that only repeat the `acl` in use would outlive it, and be sent in its place.
pub fn hide_repeated(expected: &Value, state: &mut Value) {
    if [expected, state].iter().all(|side| is_given(ACL.value(side))) && GRANT.get(expected).is_empty() {
        GRANT.set(state, Value::Null);
    }
}
