//! Empties a bucket, for `force_destroy`.

use provgen_runtime::hooks::s3::{Bucket, Element, Request, Verb};
use provgen_runtime::hooks::*;

/// A page lists at most 1,000 versions, which is as many as one call may delete.
pub async fn delete_all(bucket: &Bucket<'_>) -> Result<()> {
    loop {
        let page = bucket.send(Request::new(Verb::Get, "").part("versions")).await?.xml()?;
        let listed = [page.all("Version"), page.all("DeleteMarker")].concat();
        if listed.is_empty() {
            return abort_uploads(bucket).await;
        }
        let objects = listed.iter().map(|version| {
            Element::of("Object", ["Key", "VersionId"].map(|name| Element::leaf(name, version.text_of(name))))
        });
        let request = Request::new(Verb::Post, "").part("delete").xml(&Element::of("Delete", objects));
        if let Some(refusal) = bucket.send(request).await?.xml()?.all("Error").first() {
            let [key, message] = ["Key", "Message"].map(|name| refusal.text_of(name));
            return Err(Error::other(format!("cannot delete the object {key}: {message}")));
        }
    }
}

/// The parts of an unfinished upload are no objects, but they keep a bucket from deletion too.
async fn abort_uploads(bucket: &Bucket<'_>) -> Result<()> {
    loop {
        let page = bucket.send(Request::new(Verb::Get, "").part("uploads")).await?.xml()?;
        for upload in page.all("Upload") {
            let request = Request::new(Verb::Delete, upload.text_of("Key"));
            bucket.send(request.query("uploadId", upload.text_of("UploadId"))).await.map_err(Error::other)?;
        }
        if page.text_of("IsTruncated") != "true" {
            return Ok(());
        }
    }
}
