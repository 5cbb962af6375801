//! The policies are set and removed one tag at a time.

use provgen_runtime::hooks::*;

use super::api::function_service::{LIST_SCALING_POLICIES, REMOVE_SCALING_POLICY, SET_SCALING_POLICY};
use super::attr::POLICY;
use super::attr::policy::TAG;
use super::msg::list_scaling_policies_response::SCALING_POLICIES;
use super::msg::scaling_policy::{PROVISIONED_INSTANCES_COUNT, TAG as TAG_FIELD};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let policies = POLICY.get(config);
    let is_repeated = |policy| policies.iter().filter(|other| has_same_tag(policy, other)).count() > 1;
    if policies.iter().any(|policy| !TAG.value(policy).is_unknown() && is_repeated(policy)) {
        diagnostics.error(&Path::of(POLICY.name()), "Invalid policies", "A tag can have only one.");
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.claim_object(Value::NULL);
    update(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.decode(&listed(job).await?);
    job.fill_from_id(&mut state)?;
    Ok(state)
}

/// Goes by what the server has, as a tag that has no policy cannot lose one.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let reply = listed(job).await?;
    let current = job.decode(&reply);
    let (present, wanted) = (POLICY.get(&current), POLICY.get(job.planned));
    for new in wanted.iter().filter(|new| !present.iter().any(|old| job.fits(&POLICY, new, old))) {
        let old = reply.get(SCALING_POLICIES).items().iter().find(|old| old.get(TAG_FIELD) == TAG.value(new));
        let provisioned = old.map_or(Value::NULL, |old| old.get(PROVISIONED_INSTANCES_COUNT));
        job.call(
            &SET_SCALING_POLICY,
            job.encode(&POLICY, new).with(PROVISIONED_INSTANCES_COUNT, provisioned),
        )
        .await?;
    }
    for old in present.iter().filter(|old| !wanted.iter().any(|new| has_same_tag(old, new))) {
        job.call(&REMOVE_SCALING_POLICY, Value::object([(TAG_FIELD, TAG.sent(old))])).await?;
    }
    Ok(())
}

/// Every page, as one reply.
async fn listed(job: &Job<'_>) -> Result<Value> {
    let request = job.addressed(&LIST_SCALING_POLICIES, Value::Null)?;
    let policies = job.client.list(&LIST_SCALING_POLICIES, &request, SCALING_POLICIES).await;
    Ok(Value::object([(SCALING_POLICIES, Value::List(policies.map_err(Error::about_the_object)?))]))
}

fn has_same_tag(one: &Value, other: &Value) -> bool {
    TAG.value(one) == TAG.value(other)
}
