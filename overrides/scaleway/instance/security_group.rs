//! A group has its rules, unless it leaves them to another resource.

use provgen_runtime::hooks::*;

use super::attr::{EXTERNAL_RULES, INBOUND_RULE, OUTBOUND_RULE};
use super::{api, attr, msg};

#[path = "security_group/rules.rs"]
mod rules;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    rules::same(attribute, left, right)
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    rules::validate(config, diagnostics);
    if EXTERNAL_RULES.get(config) && has_rules(config) {
        let path = Path::of(EXTERNAL_RULES.name());
        diagnostics.error(
            &path,
            "Invalid external_rules",
            "It cannot be true in a group that declares rules.",
        );
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    if has_rules(job.planned) {
        job.call(&api::SET_SECURITY_GROUP_RULES, rules::request(job.planned)).await?;
    }
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let is_external = EXTERNAL_RULES.get(job.expected());
    let mut state = job.read().await?.with(EXTERNAL_RULES.name(), is_external);
    if !is_external {
        rules::read_into(job, &mut state).await?;
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let is_changed =
        job.changed(&EXTERNAL_RULES) || job.changed(&INBOUND_RULE) || job.changed(&OUTBOUND_RULE);
    if is_changed && !EXTERNAL_RULES.get(job.planned) { rules::update(job).await } else { Ok(()) }
}

fn has_rules(state: &Value) -> bool {
    !INBOUND_RULE.get(state).is_empty() || !OUTBOUND_RULE.get(state).is_empty()
}
