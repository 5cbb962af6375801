//! Users write one `session_affinity`, which the API keeps beside the backends of the group's type.

use provgen_runtime::hooks::*;

use super::api::backend_group_service::UPDATE;
use super::attr::session_affinity::{CONNECTION, COOKIE, HEADER, cookie::TTL};
use super::attr::{GRPC_BACKEND, HTTP_BACKEND, SESSION_AFFINITY, STREAM_BACKEND};
use super::msg::backend_group::{FOLDER_ID, GRPC, HTTP, STREAM};
use super::msg::update_backend_group_request::UPDATE_MASK;
use crate::hooks::masks;

const TYPES: [&str; 3] = [HTTP, GRPC, STREAM];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let affinity = SESSION_AFFINITY.value(config);
    let lists = [&HTTP_BACKEND, &GRPC_BACKEND, &STREAM_BACKEND].map(|list| list.value(config));
    if lists.iter().all(|list| !list.is_unknown() && list.is_empty()) {
        let detail = "Set one of `http_backend`, `grpc_backend` and `stream_backend`.";
        diagnostics.error(&Path::default(), "Invalid backends", detail);
    }
    let is_by_request = [&HEADER, &COOKIE].iter().any(|way| matches!(way.value(affinity), Value::Map(_)));
    let problem = match Codec::Duration.encode(TTL.value(COOKIE.value(affinity))) {
        Err(cause) => format!("The cookie's `ttl` {cause}."),
        _ if is_by_request && !STREAM_BACKEND.get(config).is_empty() => {
            "With `stream_backend`, there is only `connection`.".to_owned()
        }
        _ => return,
    };
    diagnostics.error(&Path::of(SESSION_AFFINITY.name()), "Invalid session_affinity", problem);
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    TTL.is(attribute).then(|| Codec::Duration.encode(left) == Codec::Duration.encode(right))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(whole_group(job)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let group = job.fetch().await?;
    let mut state = job.decode(&group);
    job.fill_from_id(&mut state)?;
    let mut affinity = Value::Null;
    // The blocks have the API's own names and members.
    for way in [&CONNECTION, &HEADER, &COOKIE] {
        let found = group.get(type_of(&group)).get(way.name());
        if !found.is_null() {
            way.set(&mut affinity, found);
        }
    }
    SESSION_AFFINITY.set(&mut state, affinity);
    Ok(state)
}

/// Every update must carry the backends, and their message is replaced as a whole.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = whole_group(job);
    request.remove_at(FOLDER_ID);
    let standard = masks::of_whole_fields(job.update_request().unwrap_or_default(), &[]);
    let (backends, others): (Vec<&Value>, Vec<&Value>) =
        standard.get(UPDATE_MASK).items().iter().partition(|path| TYPES.contains(&path.text()));
    let mut mask = Value::from_iter(others);
    if !backends.is_empty() || job.changed(&SESSION_AFFINITY) {
        mask.push(type_of(&request).into());
    }
    job.call(&UPDATE, request.with(UPDATE_MASK, mask)).await.map(drop)
}

fn whole_group(job: &Job<'_>) -> Value {
    let mut request = job.create_request();
    let group = request.slot(type_of(&request));
    for way in [&CONNECTION, &HEADER, &COOKIE] {
        let Value::Map(_) = way.value(SESSION_AFFINITY.value(job.planned)) else { continue };
        let mut message = way.value(SESSION_AFFINITY.value(job.planned)).clone();
        if !TTL.value(&message).is_null() {
            let ttl = Codec::Duration.encode(TTL.value(&message)).unwrap_or_default();
            TTL.set(&mut message, ttl);
        }
        group.set(way.name(), message);
    }
    request
}

fn type_of(group: &Value) -> &'static str {
    TYPES.into_iter().find(|name| !group.get(name).is_null()).unwrap_or(HTTP)
}
