//! How the resources of Object Storage reach a bucket.

use provgen_runtime::hooks::*;

use super::api::bucket_service::GET;
use super::attr::{
    PROFILE, SHARED_CREDENTIALS_FILE, STORAGE_ACCESS_KEY, STORAGE_ENDPOINT, STORAGE_SECRET_KEY,
};
use super::msg;

/// The same whatever the provider's region.
const REGION: &str = "ru-central1";
const TOKEN_HEADER: &str = "x-yacloud-subjecttoken";
const OWN_KEYS: [&str; 2] = ["access_key", "secret_key"];

pub fn fill_keys(settings: &mut Value) -> Result<()> {
    let keys = [&STORAGE_ACCESS_KEY, &STORAGE_SECRET_KEY];
    let path = SHARED_CREDENTIALS_FILE.get(settings);
    if !path.is_empty() && keys.iter().all(|key| key.value(settings).is_null()) {
        let section = read_ini(path, PROFILE.get(settings))?;
        keys.iter().for_each(|key| key.set(settings, key.value(&section)));
    }
    Ok(())
}

pub fn validate_keys(config: &Value, diagnostics: &mut Diagnostics) {
    let [id, secret] = OWN_KEYS.map(|name| config.get(name));
    if id.is_null() != secret.is_null() {
        diagnostics.error(&Path::default(), "Invalid key", "`access_key` and `secret_key` go together.");
    }
}

/// With the resource's own key, or else the provider's, or else its IAM token.
pub fn bucket<'a>(job: &Job<'a>, name: &str) -> Result<s3::Bucket<'a>> {
    let settings = job.client.session.settings();
    let own = OWN_KEYS.map(|name| job.expected().get(name).text());
    let shared = [STORAGE_ACCESS_KEY.get(settings), STORAGE_SECRET_KEY.get(settings)];
    let access = match [own, shared].into_iter().find(|keys| *keys != ["", ""]) {
        Some(["", _] | [_, ""]) => return Err(Error::other("a static key needs both its id and its secret")),
        Some([id, secret]) => s3::Access::Keys { id: id.to_owned(), secret: secret.to_owned() },
        None => s3::Access::Token(TOKEN_HEADER),
    };
    s3::Bucket::new(job.client, STORAGE_ENDPOINT.get(settings), REGION, name, access)
}

/// The bucket that is the resource's id, or the first part of it.
pub fn own_bucket<'a>(job: &Job<'a>) -> Result<s3::Bucket<'a>> {
    match job.id() {
        Some(_) => bucket(job, job.id_fields()?.get("bucket").text()),
        None => bucket(job, job.planned.get("bucket").text()),
    }
}

/// Users name a bucket, but its access bindings go by an id.
pub async fn resource_id(client: &Client<'_>, method: &Method, target: &str) -> Result<Value> {
    if !std::ptr::eq(method.service, GET.service) {
        return Ok(target.into());
    }
    let bucket = client.call(&GET, &Value::object([(msg::get_bucket_request::NAME, target.into())])).await?;
    // By name, so that the provider builds from a spec that predates the field too.
    Ok(bucket.get("resource_id").clone())
}

/// Whether a read found what it asked for.
pub fn exists<T>(read: Result<T>) -> Result<bool> {
    match read {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(false),
        read => read.map(|_| true),
    }
}

/// Why a known value is none of the words that its attribute takes.
pub fn unlisted<'a>(name: &str, value: &Value, words: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let words: Vec<&str> = words.into_iter().collect();
    (!value.is_empty() && !value.is_unknown() && !words.contains(&value.text()))
        .then(|| format!("`{name}` must be one of {}", words.join(", ")))
}
