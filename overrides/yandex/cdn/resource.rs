//! An update is a patch, whatever its mask says. Shielding has a service of its own.

#[path = "resource/options.rs"]
mod options;

use provgen_runtime::hooks::*;

use super::api::shielding_service::{self as shielding, ACTIVATE, DEACTIVATE};
use super::api::{origin_group_service, resource_service};
use super::attr::{self, FOLDER_ID, LABELS, OPTIONS, SECONDARY_HOSTNAMES};
use super::attr::{ORIGIN_GROUP_ID, ORIGIN_GROUP_NAME, SHIELDING};
use super::msg::shielding_details::LOCATION_ID;
use super::msg::{self, resource, update_resource_request as patch};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if ORIGIN_GROUP_ID.value(config).is_null() && ORIGIN_GROUP_NAME.value(config).is_null() {
        diagnostics.error(
            &Path::default(),
            "Invalid origin",
            "Set `origin_group_id` or `origin_group_name`.",
        );
    }
    if let Err(cause) = Codec::IntegerAsText.encode(SHIELDING.value(config)) {
        diagnostics.error(&Path::of(SHIELDING.name()), "Invalid shielding", format!("It {cause}."));
    }
    if let Some(problem) = options::problem(OPTIONS.value(config)) {
        diagnostics.error(&Path::of(OPTIONS.name()), "Invalid options", problem);
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let origin = Value::object([(patch::ORIGIN_GROUP_ID, origin_group(job).await?)]);
    let mut request = job.create_request().with(msg::create_resource_request::ORIGIN, origin);
    if !OPTIONS.value(job.planned).is_null() {
        request.set(patch::OPTIONS, options::encode(job));
    }
    job.create(request).await?;
    if SHIELDING.get(job.planned).is_empty() { Ok(()) } else { shield(job).await }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut found = job.fetch().await?;
    options::drop_disabled(found.slot(resource::OPTIONS));
    let mut state = job.decode(&found);
    job.fill_from_id(&mut state)?;
    SECONDARY_HOSTNAMES.set(&mut state, found.get(resource::SECONDARY_HOSTNAMES));
    ORIGIN_GROUP_NAME.set(&mut state, found.get(resource::ORIGIN_GROUP_NAME));
    if options::signs_addresses(found.get(resource::OPTIONS)) {
        attr::options::ENABLE_IP_URL_SIGNING.set(state.slot(OPTIONS.name()), true);
    }
    match job.call(&shielding::GET, Value::Null).await {
        Err(error) if error.kind == ErrorKind::NotFound => {}
        details => SHIELDING.set(&mut state, Codec::IntegerAsText.decode(details?.get(LOCATION_ID))),
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = job.update_request().unwrap_or_else(Value::empty_object);
    request.remove_at(patch::UPDATE_MASK);
    if job.changed(&ORIGIN_GROUP_NAME) {
        request.set(patch::ORIGIN_GROUP_ID, origin_group(job).await?);
    }
    if job.changed(&OPTIONS) {
        request.set(patch::OPTIONS, options::encode(job));
    }
    if job.changed(&SECONDARY_HOSTNAMES) && SECONDARY_HOSTNAMES.get(job.planned).is_empty() {
        request.set(patch::SECONDARY_HOSTNAMES, Value::empty_object());
    }
    if job.changed(&LABELS) && LABELS.value(job.planned).is_empty() {
        request.set(patch::REMOVE_LABELS, true);
    }
    if request.entries().next().is_some() {
        job.call(&resource_service::UPDATE, request).await?;
    }
    if job.changed(&SHIELDING) { shield(job).await } else { Ok(()) }
}

async fn shield(job: &Job<'_>) -> Result<()> {
    let called = match SHIELDING.get(job.planned).parse::<i64>() {
        Ok(location) => job.call(&ACTIVATE, Value::object([(LOCATION_ID, location.into())])).await,
        Err(_) => job.call(&DEACTIVATE, Value::Null).await,
    };
    called.map(drop)
}

/// The id of the origin group, which users may give by its name.
async fn origin_group(job: &Job<'_>) -> Result<Value> {
    use msg::origin_group::{ID, NAME};
    let name = ORIGIN_GROUP_NAME.get(job.planned);
    if name.is_empty() {
        return Ok(ORIGIN_GROUP_ID.sent(job.planned));
    }
    let request = Value::object([(msg::list_origin_groups_request::FOLDER_ID, FOLDER_ID.sent(job.planned))]);
    let items = msg::list_origin_groups_response::ORIGIN_GROUPS;
    let groups = job.client.list(&origin_group_service::LIST, &request, items).await?;
    let given = ORIGIN_GROUP_ID.get(job.planned);
    let is_meant = |group: &&Value| {
        group.get(NAME).text() == name && (given.is_empty() || group.get(ID).bare() == given)
    };
    match groups.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [group] => Ok(group.get(ID).clone()),
        [] if !given.is_empty() => {
            Err(Error::other(format!("the origin group {given} is not named {name:?}")))
        }
        ref found => Err(Error::other(format!("{} origin groups are named {name:?}", found.len()))),
    }
}
