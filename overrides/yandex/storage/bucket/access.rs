//! The gRPC API has its own words for the permissions of S3.

use provgen_runtime::hooks::*;

use super::attr::{ACL, GRANT};
use super::msg::acl::GRANTS;
use super::msg::acl_grant::{GRANT_TYPE, GRANTEE_ID, PERMISSION};
use super::msg::acl_grant_grant_type::*;
use super::{Setting, from_api, is_given, msg, to_api};
use crate::hooks::acl::{self, EVERYONE, Permit, SIGNED_IN};

const GROUPS: [(&str, &str); 2] =
    [(EVERYONE, GRANT_TYPE_ALL_USERS), (SIGNED_IN, GRANT_TYPE_ALL_AUTHENTICATED_USERS)];
const RIGHT_PREFIX: &str = "PERMISSION_";

pub fn acl() -> Setting {
    Setting { field: msg::bucket::ACL, attributes: vec![ACL.name(), GRANT.name()], write, read }
}

fn write(planned: &Value) -> Value {
    let grant = |permit: Permit| {
        Value::object([
            (GRANT_TYPE, to_api(&GROUPS, permit.uri).unwrap_or(GRANT_TYPE_ACCOUNT).into()),
            (GRANTEE_ID, permit.id.into()),
            (PERMISSION, format!("{RIGHT_PREFIX}{}", permit.right).into()),
        ])
    };
    Value::object([(GRANTS, acl::permits(planned).into_iter().map(grant).collect())])
}

fn read(message: &Value, state: &mut Value) {
    let permits = message.get(GRANTS).items().iter().map(|grant| Permit {
        uri: from_api(&GROUPS, grant.get(GRANT_TYPE).text()).unwrap_or_default(),
        id: grant.get(GRANTEE_ID).text(),
        right: grant.get(PERMISSION).text().trim_start_matches(RIGHT_PREFIX),
    });
    acl::show(&permits.collect::<Vec<_>>(), state);
}

/// Grants that only repeat the `acl` in use would outlive it, and be sent in its place.
pub fn hide_repeated(expected: &Value, state: &mut Value) {
    if [expected, state].iter().all(|side| is_given(ACL.value(side))) && GRANT.get(expected).is_empty() {
        GRANT.set(state, Value::Null);
    }
}
