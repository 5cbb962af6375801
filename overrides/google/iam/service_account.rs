//! An account is made under a short id, and from then on is known by its address.

use provgen_runtime::hooks::*;

use super::attr;

pub fn decode(state: &mut Value) {
    let (email, given) = (attr::EMAIL.get(state).to_owned(), attr::ACCOUNT_ID.get(state));
    // An import may give the address, or the account's number.
    if given.contains('@') || given.bytes().all(|digit| digit.is_ascii_digit()) {
        attr::ACCOUNT_ID.set(state, email.split('@').next().unwrap_or_default());
    }
    attr::MEMBER.set(state, format!("serviceAccount:{email}"));
}

pub async fn import(job: &Job<'_>) -> Result<String> {
    with_address(job, &["", attr::ID.get(job.prior)])
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    with_address(job, &[attr::PROJECT.get(job.sought()), attr::ACCOUNT_ID.get(job.sought())]).map(Some)
}

fn with_address(job: &Job, texts: &[&str; 2]) -> Result<String> {
    let domain = texts[1].split_once('@').map(|(_, domain)| domain);
    let of_address = domain.and_then(|domain| domain.strip_suffix(".iam.gserviceaccount.com"));
    let name =
        job.resource.name_from(&[of_address.unwrap_or(texts[0]), texts[1]], job.client.session.settings())?;
    let project = name.split('/').nth(1).unwrap_or_default();
    match last_segment(&name) {
        own if own.contains('@') || own.bytes().all(|digit| digit.is_ascii_digit()) => Ok(name),
        _ => Ok(format!("{name}@{project}.iam.gserviceaccount.com")),
    }
}
