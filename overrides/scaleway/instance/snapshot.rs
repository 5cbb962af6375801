//! A snapshot is made from a volume, or from a file.

use provgen_runtime::hooks::*;

use super::attr::{IMPORT, VOLUME_ID, import};
use super::msg::create_snapshot_request::{BUCKET, KEY};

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
    if !file.is_null() {
        request.set(BUCKET, import::BUCKET.sent(file));
        request.set(KEY, import::KEY.sent(file));
    }
    job.create(request).await
}
