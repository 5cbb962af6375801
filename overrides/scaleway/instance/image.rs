//! The API keeps an image's other volumes in a map, whose keys count from 1.

use provgen_runtime::hooks::*;

use super::attr::{
    ADDITIONAL_VOLUME_IDS, ADDITIONAL_VOLUMES, ARCHITECTURE, NAME, PROJECT_ID, ROOT_VOLUME, ZONE,
};
use super::lookup_attr::LATEST;
use super::msg::image::{self, EXTRA_VOLUMES};
use super::msg::volume::ID;
use super::{api, msg};

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request().with(EXTRA_VOLUMES, extra_volumes(job))).await
}

/// A volume's attributes have the names of its fields.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let image = job.fetch().await?;
    let mut state = job.decode(&image);
    job.fill_from_id(&mut state)?;
    let mut others: Vec<_> = image.get(EXTRA_VOLUMES).entries().collect();
    others.sort_by_key(|(key, _)| key.parse::<u32>().ok());
    let others = || others.iter().map(|(_, volume)| *volume);
    ROOT_VOLUME.set(&mut state, Value::from_iter([image.get(image::ROOT_VOLUME)]));
    ADDITIONAL_VOLUMES.set(&mut state, others().collect::<Value>());
    ADDITIONAL_VOLUME_IDS.set(&mut state, others().map(|volume| volume.get(ID)).collect::<Value>());
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&ADDITIONAL_VOLUME_IDS) {
        job.call(&api::UPDATE_IMAGE, Value::object([(EXTRA_VOLUMES, extra_volumes(job))])).await?;
    }
    Ok(())
}

/// A name may be that of a public image, which no project of the user's has, and of many builds of it.
pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    use msg::list_images_request as list;
    let (sought, name) = (job.sought(), NAME.value(job.sought()));
    if name.is_empty() {
        return Ok(None);
    }
    let arch = Some(ARCHITECTURE.get(sought)).filter(|arch| !arch.is_empty()).unwrap_or("x86_64");
    let mut request = Value::object([
        (list::ZONE, ZONE.sent(sought)),
        (list::NAME, name.clone()),
        (list::ARCH, arch.into()),
    ]);
    if let project @ Value::Text(_) = PROJECT_ID.sent(sought) {
        request.set(list::PROJECT, project);
    }
    let listed = job.client.list(&api::LIST_IMAGES, &request, msg::list_images_response::IMAGES).await?;
    let mut named: Vec<&Value> = listed.iter().filter(|image| image.get(image::NAME) == name).collect();
    if *LATEST.value(sought) != Value::Bool(false) {
        let changed = |image: &&Value| image.get(image::MODIFICATION_DATE).text().parse::<Timestamp>().ok();
        named = named.into_iter().max_by_key(changed).into_iter().collect();
    }
    let ids = named.iter().map(|image| format!("{}/{}", ZONE.get(sought), image.get(ID).text())).collect();
    let candidates = listed.iter().map(|image| image.get(image::NAME).to_string());
    exactly_one(&format!("with the name {name} for {arch}"), ids, candidates).map(Some)
}

fn extra_volumes(job: &Job<'_>) -> Value {
    let ids = ADDITIONAL_VOLUME_IDS.sent(job.planned);
    let numbered = ids.items().iter().zip(1..);
    Value::Map(numbered.map(|(id, key)| (key.to_string(), Value::object([(ID, id.clone())]))).collect())
}
