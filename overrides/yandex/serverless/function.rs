//! A version cannot be edited, so each change to one publishes all its settings anew.

use provgen_runtime::hooks::base64::Engine as _;
use provgen_runtime::hooks::*;

use super::api::function_service::{CREATE_VERSION, UPDATE};
use super::attr::{self, CONTENT, DESCRIPTION, LABELS, MOUNTS, NAME, PACKAGE, STORAGE_MOUNTS, TAGS};
use super::msg;
use super::msg::async_invocation_config::{FAILURE_TARGET, SUCCESS_TARGET};
use super::msg::create_function_version_request as version;
use crate::hooks::mounts::Mounts;

/// The server's own tag for the newest version.
const LATEST: &str = "$latest";
const MAX_ARCHIVE_BYTES: usize = 3_670_016;
const ZIP_SIGNATURE: &[u8] = b"PK";
static BOTH_MOUNTS: Mounts = Mounts {
    current: (&MOUNTS, &attr::mounts::NAME),
    older: (&STORAGE_MOUNTS, &attr::storage_mounts::MOUNT_POINT_NAME),
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if PACKAGE.value(config).is_null() && CONTENT.value(config).is_null() {
        diagnostics.error(&Path::default(), "Invalid code", "Set exactly one of `package` and `content`.");
    }
    BOTH_MOUNTS.validate(config, diagnostics);
}

/// The first version follows as an update. A bad archive should fail before there is a function to taint.
pub async fn create(job: &Job<'_>) -> Result<()> {
    archive(job.planned)?;
    job.create(job.create_request()).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = match job.read().await {
        // The function is there, but has no version yet.
        Err(error) if error.kind == ErrorKind::NotFound => job.decode(&job.fetch().await?),
        state => state?,
    };
    job.fill_from_id(&mut state)?;
    let tags: Value = TAGS.get(&state).iter().filter(|tag| tag.text() != LATEST).collect();
    TAGS.set(&mut state, tags);
    BOTH_MOUNTS.hide_older(job, &mut state);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let is_of_function = |path: &Path| NAME.covers(path) || DESCRIPTION.covers(path) || LABELS.covers(path);
    let spares_version = |path: &Path| is_of_function(path) || BOTH_MOUNTS.is_only_recorded(job, path);
    let version = if job.changed_paths().all(spares_version) { None } else { Some(version_request(job)?) };
    for (method, request) in [(&UPDATE, job.update_request()), (&CREATE_VERSION, version)] {
        if let Some(request) = request {
            job.call(method, request).await?;
        }
    }
    Ok(())
}

fn version_request(job: &Job<'_>) -> Result<Value> {
    let mut request = job.whole_request(&CREATE_VERSION);
    if let Some(bytes) = archive(job.planned)? {
        request.set(version::CONTENT, base64::engine::general_purpose::STANDARD.encode(bytes));
    }
    // The API wants to be told that a result goes nowhere.
    if let Some(invocation) = request.get_mut(version::ASYNC_INVOCATION_CONFIG).filter(|it| !it.is_null()) {
        for target in [SUCCESS_TARGET, FAILURE_TARGET] {
            if invocation.get(target).is_null() {
                let nowhere =
                    (msg::async_invocation_config_response_target::EMPTY_TARGET, Value::empty_object());
                invocation.set(target, Value::object([nowhere]));
            }
        }
    }
    Ok(request)
}

fn archive(planned: &Value) -> Result<Option<Vec<u8>>> {
    let Value::Map(_) = CONTENT.value(planned) else { return Ok(None) };
    let path = attr::content::ZIP_FILENAME.get(CONTENT.value(planned));
    let problem = match std::fs::read(path) {
        Err(error) => format!("cannot be read: {error}"),
        Ok(bytes) if !bytes.starts_with(ZIP_SIGNATURE) => "is not a ZIP archive".to_owned(),
        Ok(bytes) if bytes.len() > MAX_ARCHIVE_BYTES => {
            "is over 3.5 MiB; put it in a bucket, and use `package`".to_owned()
        }
        Ok(bytes) => return Ok(Some(bytes)),
    };
    Err(Error::other(format!("content.zip_filename: {path} {problem}")))
}
