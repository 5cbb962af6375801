//! Configurations describe a bucket in the shapes of S3, while the gRPC API has its own.

#[path = "bucket/access.rs"]
mod access;
#[path = "bucket/contents.rs"]
mod contents;
#[path = "bucket/https.rs"]
mod https;
#[path = "bucket/lifecycle.rs"]
mod lifecycle;
#[path = "bucket/logging.rs"]
mod logging;
#[path = "bucket/protection.rs"]
mod protection;
#[path = "bucket/website.rs"]
mod website;

use provgen_runtime::hooks::*;

use super::attr::{BUCKET, BUCKET_DOMAIN_NAME, BUCKET_PREFIX};
use super::msg::update_bucket_request::UPDATE_MASK;
use super::{api, attr, msg};
use crate::hooks::acl;
use crate::hooks::storage::{self, unlisted};

const DOMAIN: &str = "storage.yandexcloud.net";
const DEFAULT_PREFIX: &str = "terraform-";

/// A field of the bucket that other attributes stand for.
struct Setting {
    field: &'static str,
    attributes: Vec<&'static str>,
    /// The field, from the planned state.
    write: fn(&Value) -> Value,
    /// Sets the attributes in a state, from the field.
    read: fn(&Value, &mut Value),
}

/// In the order in which they are sent, as a lock needs versioning.
fn settings() -> [Setting; 5] {
    [
        access::acl(),
        protection::versioning(),
        protection::lock(),
        protection::encryption(),
        website::website(),
    ]
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    storage::validate_keys(config, diagnostics);
    let problems = [
        acl::problem(config),
        acl::unnamed_group(config),
        lifecycle::problem(config),
        protection::problem(config),
        website::problem(config),
    ];
    for problem in problems.into_iter().flatten() {
        diagnostics.error(&Path::default(), "Invalid bucket", format!("{problem}."));
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    lifecycle::same(attribute, left, right).or_else(|| website::same(attribute, left, right))
}

pub fn encode(state: &mut Value) {
    lifecycle::encode(state);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if !is_given(BUCKET.value(job.planned)) {
        let prefix = Some(BUCKET_PREFIX.get(job.planned)).filter(|prefix| !prefix.is_empty());
        let name = format!("{}{:x}", prefix.unwrap_or(DEFAULT_PREFIX), Timestamp::now().as_nanosecond());
        request.set(msg::create_bucket_request::NAME, name);
    }
    job.create(request).await?;
    write(job, |name| is_given(job.planned.get(name))).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let bucket = job.fetch().await?;
    let mut state = job.decode(&bucket);
    job.fill_from_id(&mut state)?;
    let domain = format!("{}.{DOMAIN}", BUCKET.get(&state));
    BUCKET_DOMAIN_NAME.set(&mut state, domain);
    for setting in settings() {
        (setting.read)(bucket.get(setting.field), &mut state);
    }
    access::hide_repeated(job.expected(), &mut state);
    lifecycle::decode(job.expected(), &mut state);
    logging::decode(&bucket, &mut state);
    attr::HTTPS.set(&mut state, https::read(job).await?);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if let Some(mut request) = job.update_request() {
        let is_respelt =
            |path: &Value| path.text() == msg::bucket::LIFECYCLE_RULES && lifecycle::is_only_respelt(job);
        let mask: Value = request.get(UPDATE_MASK).items().iter().filter(|path| !is_respelt(path)).collect();
        if !mask.is_empty() {
            request.set(UPDATE_MASK, mask);
            job.call(&api::bucket_service::UPDATE, request).await?;
        }
    }
    write(job, |name| job.changed_paths().any(|path| path.names().next() == Some(name))).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    if attr::FORCE_DESTROY.get(job.prior) {
        contents::delete_all(&storage::bucket(job, BUCKET.get(job.prior))?)
            .await
            .map_err(Error::about_the_object)?;
    }
    job.delete().await
}

/// Sends what the chosen attributes stand for.
async fn write(job: &Job<'_>, is_chosen: impl Fn(&str) -> bool) -> Result<()> {
    for setting in settings() {
        if setting.attributes.iter().any(|name| is_chosen(name)) {
            let request = Value::object([
                (UPDATE_MASK, Value::from_iter([setting.field])),
                (setting.field, (setting.write)(job.planned)),
            ]);
            job.call(&api::bucket_service::UPDATE, request).await?;
        }
    }
    if is_chosen(attr::LOGGING.name()) {
        logging::write(job).await?;
    }
    if is_chosen(attr::HTTPS.name()) { https::write(job).await } else { Ok(()) }
}

fn is_given(value: &Value) -> bool {
    !value.is_empty() && !value.is_unknown()
}

/// The API's word for one of S3's, in a table of both.
fn to_api(words: &[(&'static str, &'static str)], word: &str) -> Option<&'static str> {
    words.iter().find(|(of_s3, _)| *of_s3 == word).map(|(_, of_api)| *of_api)
}

fn from_api(words: &[(&'static str, &'static str)], word: &str) -> Option<&'static str> {
    words.iter().find(|(_, of_api)| *of_api == word).map(|(of_s3, _)| *of_s3)
}
