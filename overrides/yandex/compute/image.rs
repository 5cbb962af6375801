//! `source_family` names a source image by its family.

use provgen_runtime::hooks::*;

use super::attr::SOURCE_FAMILY;
use super::{api, msg};

const PUBLIC_FOLDER: &str = "standard-images";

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
