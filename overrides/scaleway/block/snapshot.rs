//! A snapshot is made from a volume or from a file, and can be copied to a file.

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{EXPORT, IMPORT, VOLUME_ID, import};
use super::msg::create_snapshot_request::PUBLIC;
use super::msg::import_snapshot_from_object_storage_request::{BUCKET, KEY};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if VOLUME_ID.value(config).is_empty() == IMPORT.value(config).is_null() {
        diagnostics.error(
            &Path::default(),
            "Invalid snapshot",
            "Set exactly one of `volume_id` and `import`.",
        );
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let (mut request, file) = (job.create_request(), IMPORT.value(job.planned));
    if file.is_null() {
        job.create(request).await?;
    } else {
        let is_public = request.remove_at(PUBLIC).is_true();
        job.claim_object(
            &job.client.call(&api::IMPORT_SNAPSHOT_FROM_OBJECT_STORAGE, &naming(request, file)).await?,
        );
        if is_public {
            job.settled().await?;
            job.call(&api::UPDATE_SNAPSHOT, Value::object([(PUBLIC, true.into())])).await?;
        }
    }
    export(job).await
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&EXPORT) { export(job).await } else { Ok(()) }
}

async fn export(job: &Job<'_>) -> Result<()> {
    let file = EXPORT.value(job.planned);
    if !file.is_null() {
        job.settled().await?;
        job.call(&api::EXPORT_SNAPSHOT_TO_OBJECT_STORAGE, naming(Value::Null, file)).await?;
    }
    Ok(())
}

fn naming(request: Value, file: &Value) -> Value {
    request.with(BUCKET, import::BUCKET.sent(file)).with(KEY, import::KEY.sent(file))
}
