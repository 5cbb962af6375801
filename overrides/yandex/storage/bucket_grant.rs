//! A bucket's ACL, through S3.

use provgen_runtime::hooks::s3::{Element, Request, Verb};
use provgen_runtime::hooks::*;

use super::attr::grant::ID;
use super::attr::{ACL, BUCKET, GRANT};
use crate::hooks::acl::{self, Permit};
use crate::hooks::storage;

const OF_USER: &str = r#" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="CanonicalUser""#;
const OF_GROUP: &str = r#" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="Group""#;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    storage::validate_keys(config, diagnostics);
    if let Some(problem) = acl::problem(config) {
        diagnostics.error(&Path::default(), "Invalid grant", format!("{problem}."));
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.claim(BUCKET.get(job.planned));
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (policy, expected) = (fetch(job).await?, job.expected());
    let owner = policy.all("Owner").first().map_or("", |owner| owner.text_of("ID"));
    let is_owner_named = GRANT.get(expected).iter().any(|grant| ID.get(grant) == owner);
    let permits = policy.all("Grant").into_iter().map(|grant| Permit {
        uri: grant.text_of("URI"),
        id: grant.text_of("ID"),
        right: grant.text_of("Permission"),
    });
    // Some servers list the owner's own rights, which no one gave.
    let is_given = |permit: &Permit| {
        is_owner_named || owner.is_empty() || (permit.id, permit.right) != (owner, "FULL_CONTROL")
    };
    let mut state = Value::empty_object();
    acl::show(&permits.filter(is_given).collect::<Vec<_>>(), &mut state);
    // Only one of the two spellings can be configured.
    let is_import = BUCKET.value(expected).is_null();
    match !ACL.get(&state).is_empty() && (is_import || !ACL.get(expected).is_empty()) {
        true => GRANT.set(&mut state, Value::Null),
        false => ACL.set(&mut state, Value::Null),
    }
    job.fill_from_id(&mut state)?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let grant = |permit: Permit| {
        let (attributes, name) = match permit.uri {
            "" => (OF_USER, Element::leaf("ID", permit.id)),
            uri => (OF_GROUP, Element::leaf("URI", uri)),
        };
        let grantee = Element { attributes, ..Element::of("Grantee", [name]) };
        Element::of("Grant", [grantee, Element::leaf("Permission", permit.right)])
    };
    let grants = Element::of("AccessControlList", acl::permits(job.planned).into_iter().map(grant));
    let owner = fetch(job).await?.children.into_iter().filter(|part| part.name == "Owner");
    let policy = Element::of("AccessControlPolicy", owner.chain([grants]));
    storage::own_bucket(job)?.send(Request::new(Verb::Put, "").part("acl").xml(&policy)).await.map(drop)
}

/// With no plan, there are no permits.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    update(job).await
}

async fn fetch(job: &Job<'_>) -> Result<Element> {
    let reply = storage::own_bucket(job)?.send(Request::new(Verb::Get, "").part("acl")).await;
    reply.map_err(Error::about_the_object)?.xml()
}
