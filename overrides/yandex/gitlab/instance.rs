use provgen_runtime::hooks::*;

use super::attr::{ADMIN_EMAIL, ADMIN_LOGIN, DOMAIN, SUBNET_ID};
use crate::hooks::mdb;

const ZONE: &str = ".gitlab.yandexcloud.net";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let domain = DOMAIN.get(config);
    if !domain.is_empty() && domain.strip_suffix(ZONE).is_none_or(|name| name.contains('.')) {
        mdb::invalid(diagnostics, &Path::of(DOMAIN.name()), format!("It must be like `name{ZONE}`."));
    }
}

/// Create takes only the first part of the domain.
pub fn encode(state: &mut Value) {
    if let Some(name) = DOMAIN.get(state).strip_suffix(ZONE).map(str::to_owned) {
        DOMAIN.set(state, name);
    }
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    let is_fixed = [&ADMIN_EMAIL, &ADMIN_LOGIN, &DOMAIN, &SUBNET_ID].iter().any(|it| it.covers(change.path));
    let reason = "Only a new instance can have another, and it would lack this one's repositories.";
    is_fixed.then(|| Effect::Refuse(reason.to_owned()))
}

/// What the definition leaves to this hook, `decide` has refused.
pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await
}
