//! An image is named by its id, or by a label that stands for the newest of many.

use provgen_runtime::hooks::*;

use super::attr::{IMAGE, IMAGE_ID, IMAGE_LABEL, TYPE};
use super::msg::local_image;
use super::{api, if_found, in_zone, is_first_sight, msg, volumes};

fn bare(image: &str) -> &str {
    image.rsplit('/').next().unwrap_or(image)
}

/// Nothing for an id. Users may write a label with dashes.
fn label_in(image: &str) -> Option<String> {
    let image = bare(image);
    let is_id = image.len() == 36 && image.chars().all(|letter| letter.is_ascii_hexdigit() || letter == '-');
    (!is_id && !image.is_empty()).then(|| image.replace('-', "_"))
}

/// Whether this is only another name for the image that the server was made from.
pub fn is_that_of(state: &Value, image: &Value) -> bool {
    match label_in(image.text()) {
        Some(label) => label == IMAGE_LABEL.get(state),
        None => !image.text().is_empty() && bare(image.text()) == bare(IMAGE_ID.get(state)),
    }
}

/// A label has an image for each zone, architecture and kind of root volume.
pub async fn id_for_label(job: &Job<'_>) -> Result<Option<Value>> {
    use msg::list_local_images_request as list;
    let Some(label) = label_in(IMAGE.get(job.planned)) else { return Ok(None) };
    let kind = if volumes::has_local_root(job.planned) { "instance_local" } else { "instance_sbs" };
    let request = in_zone(job)?.with(list::IMAGE_LABEL, label.as_str()).with(list::TYPE, kind);
    let items = msg::list_local_images_response::LOCAL_IMAGES;
    let listed = job.client.list(&api::LIST_LOCAL_IMAGES, &request, items).await?;
    let wanted = Value::from(TYPE.get(job.planned).to_uppercase());
    let suits =
        |image: &&Value| image.get(local_image::COMPATIBLE_COMMERCIAL_TYPES).items().contains(&wanted);
    let zone = request.get(list::ZONE).text();
    let found = listed.iter().find(suits).ok_or_else(|| {
        Error::other(format!("the marketplace has no {kind} image {label} for the type {wanted} in {zone}"))
    })?;
    Ok(Some(found.get(local_image::ID).clone()))
}

/// The name that the server was made with stays, as its image may since have been deleted or superseded.
pub async fn read_into(job: &Job<'_>, state: &mut Value) -> Result<()> {
    let (expected, id) = (job.expected(), IMAGE_ID.value(state).clone());
    let mut label = label_in(IMAGE.get(expected)).unwrap_or_else(|| IMAGE_LABEL.get(expected).to_owned());
    if is_first_sight(job) && !id.is_empty() {
        let request = Value::object([(msg::get_local_image_request::LOCAL_IMAGE_ID, id.clone())]);
        let found = if_found(job.client.call(&api::GET_LOCAL_IMAGE, &request).await)?.unwrap_or_default();
        label = found.get(local_image::LABEL).text().to_owned();
    }
    IMAGE_LABEL.set(state, label);
    IMAGE.set(state, if IMAGE.get(expected).is_empty() { &id } else { IMAGE.value(expected) });
    Ok(())
}
