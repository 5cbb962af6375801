//! `desktop_template` gathers four messages that the API has side by side.

use provgen_runtime::hooks::*;

use super::api::desktop_group_service::{LIST, UPDATE};
use super::attr::desktop_template::boot_disk::INITIALIZE_PARAMS;
use super::attr::desktop_template::{BOOT_DISK, DATA_DISK, NETWORK_INTERFACE, RESOURCES};
use super::attr::{DESKTOP_GROUP_ID, DESKTOP_TEMPLATE, ID};
use super::msg::desktop_group::{
    self, BOOT_DISK_SPEC, DATA_DISK_SPEC, NETWORK_INTERFACE_SPEC, RESOURCES_SPEC,
};
use super::msg::update_desktop_group_request::UPDATE_MASK;
use super::msg::{disk_spec, list_desktop_groups_request, list_desktop_groups_response, resources_spec};

const GIB: i64 = 1 << 30;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    for (field, path, size) in parts() {
        request.set(field, message(job.planned, &path, size));
    }
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let group = job.fetch().await?;
    let mut state = job.decode(&group);
    job.fill_from_id(&mut state)?;
    for (field, path, size) in parts().into_iter().filter(|(field, ..)| !group.get(field).is_null()) {
        *state.slot_at(&path) = scaled(group.get(field).clone(), size, |bytes| bytes / GIB);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = job.update_request().unwrap_or_else(Value::empty_object);
    for (field, path, size) in parts().into_iter().filter(|(field, ..)| *field != NETWORK_INTERFACE_SPEC) {
        let wanted = message(job.planned, &path, size);
        if wanted != message(job.prior, &path, size) {
            request.set(field, wanted);
            request.slot(UPDATE_MASK).push(field.into());
        }
    }
    if !request.is_empty() {
        job.call(&UPDATE, request).await?;
    }
    Ok(())
}

/// The official provider's id is the name, the folder's id and the image's, with commas between.
pub async fn import(job: &Job<'_>) -> Result<String> {
    let typed = job.id().unwrap_or_default();
    let [name, folder, ..] = typed.split(',').collect::<Vec<_>>()[..] else { return Ok(typed) };
    let request = Value::object([(list_desktop_groups_request::FOLDER_ID, folder.into())]);
    let groups = job.client.list(&LIST, &request, list_desktop_groups_response::DESKTOP_GROUPS).await?;
    let named = groups.iter().filter(|group| group.get(desktop_group::NAME).text() == name);
    exactly_one(
        &format!("with the name {name:?}"),
        named.map(|group| group.get(desktop_group::ID).bare()).collect(),
        groups.iter().map(|group| group.get(desktop_group::NAME).to_string()),
    )
}

pub fn upgrade(state: &mut Value, _version: i64) {
    ID.set(state, DESKTOP_GROUP_ID.value(state).clone());
}

/// Each message's field, its path among the attributes, and its member that counts bytes.
fn parts() -> [(&'static str, String, Option<&'static str>); 4] {
    let path = |part: &str| format!("{}.{part}", DESKTOP_TEMPLATE.name());
    let disk = |part: &str| format!("{}.{}", path(part), INITIALIZE_PARAMS.name());
    [
        (RESOURCES_SPEC, path(RESOURCES.name()), Some(resources_spec::MEMORY)),
        (NETWORK_INTERFACE_SPEC, path(NETWORK_INTERFACE.name()), None),
        (BOOT_DISK_SPEC, disk(BOOT_DISK.name()), Some(disk_spec::SIZE)),
        (DATA_DISK_SPEC, disk(DATA_DISK.name()), Some(disk_spec::SIZE)),
    ]
}

fn message(state: &Value, path: &str, size: Option<&str>) -> Value {
    scaled(state.at(path).without_unknowns(), size, |count| count.saturating_mul(GIB))
}

fn scaled(mut object: Value, size: Option<&str>, convert: fn(i64) -> i64) -> Value {
    if let Some((name, count)) = size.and_then(|name| Some((name, object.get(name).integer()?))) {
        object.set(name, convert(count));
    }
    object
}
