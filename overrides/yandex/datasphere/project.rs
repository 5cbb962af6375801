//! `limits.balance` has methods of its own.

use provgen_runtime::hooks::*;

use super::api::project_service::{GET_UNIT_BALANCE, SET_UNIT_BALANCE};
use super::attr::LIMITS;
use super::attr::limits::BALANCE;
use super::msg::{get_unit_balance_response, set_unit_balance_request};

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    send_balance(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let reply = job.call(&GET_UNIT_BALANCE, Value::Null).await?;
    let balance = reply.get(get_unit_balance_response::UNIT_BALANCE);
    if !balance.is_null() {
        BALANCE.set(state.slot(LIMITS.name()), balance);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    send_balance(job).await
}

async fn send_balance(job: &Job<'_>) -> Result<()> {
    let [before, wanted] =
        [job.prior, job.planned].map(|state| BALANCE.value(LIMITS.value(state)).without_unknowns());
    if before != wanted {
        job.call(&SET_UNIT_BALANCE, Value::object([(set_unit_balance_request::UNIT_BALANCE, wanted)]))
            .await?;
    }
    Ok(())
}
