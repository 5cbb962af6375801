//! A backup unit's login is not in the API: it is the contract's number and the unit's name.

use provgen_runtime::hooks::*;

use super::attr::{LOGIN, NAME};
use super::{api, msg};

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let contracts = job.client.read(&api::CONTRACTS_GET, &Value::empty_object()).await?;
    if let Some(contract) = contracts.get(msg::contracts::ITEMS).items().first() {
        let number = contract.get(msg::contract::PROPERTIES).get(msg::contract_properties::CONTRACT_NUMBER);
        let login = format!("{}-{}", number.bare(), NAME.get(&state));
        LOGIN.set(&mut state, login);
    }
    Ok(state)
}
