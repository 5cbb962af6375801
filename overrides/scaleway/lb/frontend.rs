//! A frontend's ACLs are objects of their own, which the server orders by a number and users by position.

#[path = "acl/clients.rs"]
mod clients;

use provgen_runtime::hooks::*;

use super::attr::acl::match_;
use super::attr::{ACL, EXTERNAL_ACLS, acl};
use super::{api, msg};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if EXTERNAL_ACLS.get(config) && !ACL.get(config).is_empty() {
        diagnostics.error(
            &Path::of(ACL.name()),
            "Invalid acl",
            "It cannot be set while `external_acls` is true.",
        );
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    clients::same(attribute, left, right)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    ACL.get_mut(&mut state).sort_by_key(|item| acl::INDEX.value(item).integer());
    if EXTERNAL_ACLS.get(job.expected()) {
        ACL.set(&mut state, Value::Null);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if let Some(request) = job.update_request() {
        job.call(&api::UPDATE_FRONTEND, request).await?;
    }
    if job.changed(&ACL) && !EXTERNAL_ACLS.get(job.planned) {
        let acls = ACL
            .get(job.planned)
            .iter()
            .zip(1..)
            .map(|(item, index)| as_spec(&item.without_unknowns(), index));
        job.call(&api::SET_ACLS, Value::object([(msg::set_acls_request::ACLS, acls.collect())])).await?;
    }
    Ok(())
}

/// The members of `action` and `match` have the API's own names and values.
fn as_spec(item: &Value, index: i64) -> Value {
    let name = Some(acl::NAME.get(item))
        .filter(|name| !name.is_empty())
        .map_or(format!("tf-acl-{index}"), str::to_owned);
    let mut condition = without_nulls(acl::MATCH.value(item));
    clients::fill(&mut condition);
    Value::object([
        (msg::acl_spec::NAME, name.into()),
        (msg::acl_spec::INDEX, index.into()),
        (msg::acl_spec::DESCRIPTION, acl::DESCRIPTION.get(item).into()),
        (msg::acl_spec::ACTION, without_nulls(acl::ACTION.value(item))),
        (msg::acl_spec::MATCH, condition),
    ])
}

fn without_nulls(value: &Value) -> Value {
    let Value::Map(members) = value else { return value.clone() };
    let given = members.iter().filter(|(_, member)| !member.is_null());
    Value::object(given.map(|(name, member)| (name.as_str(), without_nulls(member))))
}
