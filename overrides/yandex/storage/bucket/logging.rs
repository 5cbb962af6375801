//! The gRPC API shows where a bucket's logs go, but only S3 sets it.

use provgen_runtime::hooks::s3::{Element, Request, Verb};
use provgen_runtime::hooks::*;

use super::attr::LOGGING;
use super::attr::logging::{TARGET_BUCKET, TARGET_PREFIX};
use crate::hooks::storage;

pub fn decode(bucket: &Value, state: &mut Value) {
    let setup = LOGGING.value(bucket);
    LOGGING.set(state, if TARGET_BUCKET.get(setup).is_empty() { Value::NULL } else { setup });
}

pub async fn write(job: &Job<'_>) -> Result<()> {
    let target = Some(LOGGING.value(job.planned)).filter(|setup| !setup.is_null()).map(|setup| {
        let [bucket, prefix] = [TARGET_BUCKET.get(setup), TARGET_PREFIX.get(setup)];
        Element::of(
            "LoggingEnabled",
            [Element::leaf("TargetBucket", bucket), Element::leaf("TargetPrefix", prefix)],
        )
    });
    let request =
        Request::new(Verb::Put, "").part("logging").xml(&Element::of("BucketLoggingStatus", target));
    storage::bucket(job, &job.id().unwrap_or_default())?.send(request).await.map(drop)
}
