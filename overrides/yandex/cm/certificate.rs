//! A certificate is either requested or uploaded, each by a method of its own.

#[path = "certificate/challenges.rs"]
mod challenges;
#[path = "certificate/validation.rs"]
mod validation;

use provgen_runtime::hooks::*;

use self::challenges::{BY_CNAME, BY_HTTP, BY_TXT};
use super::api::certificate_service::{CREATE, UPDATE};
use super::attr::managed::CHALLENGE_TYPE;
use super::attr::self_managed::{self, PRIVATE_KEY, PRIVATE_KEY_LOCKBOX_SECRET, private_key_lockbox_secret};
use super::attr::{CHALLENGES, DOMAINS, MANAGED, SELF_MANAGED, STATUS, TYPE};
use super::msg::{certificate_type, challenge_type, update_certificate_request as upload};
use super::{api, attr, lookup_attr, msg};
use crate::hooks::masks;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let (managed, own) = (MANAGED.value(config), SELF_MANAGED.value(config));
    let way = CHALLENGE_TYPE.get(managed);
    let has_no_key = PRIVATE_KEY.value(own).is_null() && PRIVATE_KEY_LOCKBOX_SECRET.value(own).is_null();
    let problem = match (managed, own) {
        (Value::Null, Value::Null) => "Set `managed` or `self_managed`.",
        (Value::Map(_), _) if DOMAINS.value(config).is_null() => "`managed` needs `domains`.",
        (_, Value::Map(_)) if has_no_key => {
            "`self_managed` needs `private_key` or `private_key_lockbox_secret`."
        }
        _ if !["", BY_CNAME, BY_TXT, BY_HTTP].contains(&way) => {
            "`challenge_type` must be `DNS_CNAME`, `DNS_TXT` or `HTTP`."
        }
        _ => return,
    };
    diagnostics.error(&Path::default(), "Invalid certificate", problem);
}

/// No method changes where a certificate comes from, or moves its proof between DNS and HTTP.
pub fn decide(change: &Proposal) -> Option<Effect> {
    let was_managed = TYPE.get(change.prior) == certificate_type::MANAGED;
    let [old, new] = [change.prior, change.config].map(|state| CHALLENGE_TYPE.get(MANAGED.value(state)));
    let moves_proof = !old.is_empty() && !new.is_empty() && (old == BY_HTTP) != (new == BY_HTTP);
    let is_other = was_managed == MANAGED.value(change.config).is_null() || moves_proof;
    (is_other && (MANAGED.covers(change.path) || SELF_MANAGED.covers(change.path))).then_some(Effect::Replace)
}

pub fn ready(state: &Value) -> Readiness {
    match validation::is_under_way(STATUS.get(state)) && CHALLENGES.get(state).is_empty() {
        true => Readiness::Pending("its challenges".into()),
        false => Readiness::Ready,
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let kind = match CHALLENGE_TYPE.get(MANAGED.value(job.planned)) {
        "" => return job.create_with(&CREATE, with_content(job, job.create_request()).await?).await,
        BY_HTTP => challenge_type::HTTP,
        _ => challenge_type::DNS,
    };
    job.create(job.create_request().with(msg::request_new_certificate_request::CHALLENGE_TYPE, kind)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    if lookup_attr::WAIT_VALIDATION.get(job.sought()) {
        validation::wait(&job.client, &job.id().unwrap_or_default()).await?;
    }
    let found = job.fetch().await?;
    let mut state = job.decode(&found);
    job.fill_from_id(&mut state)?;
    let offered = found.get(msg::certificate::CHALLENGES).items();
    let ways: Vec<&str> = offered.iter().filter_map(challenges::way_of).collect();
    let mut managed = MANAGED.value(job.expected()).clone();
    if !ways.is_empty() && !ways.contains(&CHALLENGE_TYPE.get(&managed)) {
        CHALLENGE_TYPE.set(&mut managed, if ways.contains(&BY_CNAME) { BY_CNAME } else { ways[0] });
    }
    CHALLENGES.set(&mut state, challenges::decode(offered, CHALLENGE_TYPE.get(&managed)));
    MANAGED.set(&mut state, managed);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if !job.changed(&SELF_MANAGED) {
        return job.update().await;
    }
    let request = with_content(job, job.update_request().unwrap_or_default()).await?;
    let content = [upload::CERTIFICATE, upload::CHAIN, upload::PRIVATE_KEY];
    job.call(&UPDATE, masks::of_whole_fields(request, &content)).await.map(drop)
}

/// `chain` takes the certificate together with its chain.
async fn with_content(job: &Job<'_>, request: Value) -> Result<Value> {
    let own = SELF_MANAGED.value(job.planned);
    let key = match PRIVATE_KEY_LOCKBOX_SECRET.value(own) {
        Value::Null => PRIVATE_KEY.sent(own),
        secret => key_in_lockbox(&job.client, secret).await?,
    };
    Ok(request.with(upload::CHAIN, self_managed::CERTIFICATE.sent(own)).with(upload::PRIVATE_KEY, key))
}

async fn key_in_lockbox(client: &Client<'_>, secret: &Value) -> Result<Value> {
    use private_key_lockbox_secret::{ID, KEY};
    let request = Value::object([(msg::get_payload_request::SECRET_ID, ID.sent(secret))]);
    let payload = client.call(&api::payload_service::GET, &request).await?;
    let mut entries = payload.get(msg::payload::ENTRIES).items().iter();
    let entry = entries.find(|entry| entry.get(msg::payload_entry::KEY) == KEY.value(secret));
    match entry.map_or("", |entry| entry.get(msg::payload_entry::TEXT_VALUE).text()) {
        "" => Err(Error::other(format!(
            "the secret {} has no text under {:?}",
            ID.get(secret),
            KEY.get(secret)
        ))),
        key => {
            client.session.keep_secret(key);
            Ok(key.into())
        }
    }
}
