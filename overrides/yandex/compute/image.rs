//! `source_family` names a source image by its family.

use provgen_runtime::hooks::*;

use super::attr::{SOURCE_DISK, SOURCE_FAMILY, SOURCE_IMAGE, SOURCE_SNAPSHOT, SOURCE_URL};
use super::{api, msg};

const PUBLIC_FOLDER: &str = "standard-images";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let is_set = |source: &Handle<String>| !source.get(config).is_empty();
    if is_set(&SOURCE_FAMILY)
        && [&SOURCE_IMAGE, &SOURCE_DISK, &SOURCE_SNAPSHOT, &SOURCE_URL].into_iter().any(is_set)
    {
        diagnostics.error(
            &Path::of(SOURCE_FAMILY.name()),
            "Invalid source_family",
            "An image has only one source.",
        );
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    use msg::get_image_latest_by_family_request::{FAMILY, FOLDER_ID};
    let mut request = job.create_request();
    let family = SOURCE_FAMILY.get(job.planned);
    if !family.is_empty() {
        let lookup = Value::object([(FOLDER_ID, PUBLIC_FOLDER.into()), (FAMILY, family.into())]);
        let newest = job.client.call(&api::image_service::GET_LATEST_BY_FAMILY, &lookup).await?;
        request.set(msg::create_image_request::IMAGE_ID, newest.get(msg::image::ID));
    }
    job.create(request).await
}
