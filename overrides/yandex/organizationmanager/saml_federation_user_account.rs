//! IAM shows the account, but its federation makes, lists and deletes it.

use provgen_runtime::hooks::*;

use super::api::federation_service::{ADD_USER_ACCOUNTS, DELETE_USER_ACCOUNTS, LIST_USER_ACCOUNTS};
use super::attr::{FEDERATION_ID, NAME_ID};
use super::msg::{
    self, add_federated_user_accounts_request as add, delete_federated_user_accounts_request as remove,
};
use super::msg::{
    list_federated_user_accounts_request as list,
    yandex_cloud_organizationmanager_v1_user_account as user_account,
};

pub async fn create(job: &Job<'_>) -> Result<()> {
    if let Some(id) = named(job, job.planned).await?.first() {
        return Err(crate::hooks::items::exists(id));
    }
    let names = (add::NAME_IDS, Value::List(vec![NAME_ID.sent(job.planned)]));
    let request = Value::object([(add::FEDERATION_ID, FEDERATION_ID.sent(job.planned)), names]);
    let reply = job.client.call(&ADD_USER_ACCOUNTS, &request).await?;
    let made = reply.get(msg::add_federated_user_accounts_response::USER_ACCOUNTS).items();
    made.iter().for_each(|account| job.claim_object(account));
    job.id().map(drop).ok_or_else(|| Error::new(ErrorKind::Unavailable, "the reply has no id"))
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    if FEDERATION_ID.get(&state).is_empty() {
        return Err(Error::other("this account is of no SAML federation"));
    }
    // IAM may still show an account that has left its federation.
    if !named(job, &state).await.map_err(Error::about_the_object)?.contains(&job.id().unwrap_or_default()) {
        return Err(Error::new(ErrorKind::Gone, "its federation does not list it"));
    }
    // A federation that ignores case may respell the name.
    let given = NAME_ID.get(if job.is_lookup() { job.sought() } else { job.expected() });
    if given.eq_ignore_ascii_case(NAME_ID.get(&state)) {
        NAME_ID.set(&mut state, given);
    }
    Ok(state)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let ids = (remove::SUBJECT_IDS, job.id().into_iter().collect());
    let request = Value::object([(remove::FEDERATION_ID, FEDERATION_ID.sent(job.prior)), ids]);
    job.client.call(&DELETE_USER_ACCOUNTS, &request).await.map(drop).map_err(Error::about_the_object)
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let (federation, name) = (FEDERATION_ID.get(job.sought()), NAME_ID.get(job.sought()));
    if federation.is_empty() || name.is_empty() {
        return Ok(None);
    }
    exactly_one(&format!("named {name:?} in {federation}"), named(job, job.sought()).await?, []).map(Some)
}

/// The ids of the accounts with this name. A filter follows the federation's rule on case, but takes few characters.
async fn named(job: &Job<'_>, account: &Value) -> Result<Vec<String>> {
    let name = NAME_ID.get(account);
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "/@_.-=+*".contains(letter));
    let mut request = Value::object([(list::FEDERATION_ID, FEDERATION_ID.sent(account))]);
    if is_plain {
        request.set(list::FILTER, format!("name_id=\"{name}\""));
    }
    let items = msg::list_federated_user_accounts_response::USER_ACCOUNTS;
    let mut listed = job.client.list(&LIST_USER_ACCOUNTS, &request, items).await?;
    listed.retain(|other| {
        let theirs = NAME_ID.get(other.get(user_account::SAML_USER_ACCOUNT));
        theirs == name || (is_plain && theirs.eq_ignore_ascii_case(name))
    });
    Ok(listed.iter().map(|other| other.get(user_account::ID).bare()).collect())
}
