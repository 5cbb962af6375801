//! The hooks of all four kinds of server.

#[path = "../compute/server_boot_device_selection/boot.rs"]
mod boot;
#[path = "../compute/nic/children.rs"]
mod children;
#[path = "../compute/volume/contents.rs"]
mod contents;
#[path = "server/devices.rs"]
mod devices;
#[path = "server/labels.rs"]
mod labels;
#[path = "server/ownership.rs"]
mod ownership;
#[path = "server/power.rs"]
mod power;

use provgen_runtime::hooks::*;

use super::attr::{self, *};
use super::{api, msg};

/// A vCPU server has no such attribute, and so no handle for it.
const TEMPLATE_UUID: &str = "template_uuid";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    devices::VOLUMES.check_at_most_one(config, diagnostics);
    devices::NICS.check_at_most_one(config, diagnostics);
    if !IMAGE_NAME.get(config).is_empty() && !BOOT_IMAGE.get(config).is_empty() {
        diagnostics.error(&Path::of(BOOT_IMAGE.name()), "Invalid boot_image", "It excludes `image_name`.");
    }
    let password = Path::of(VOLUME.name()).then(Step::Index(0)).member(volume::IMAGE_PASSWORD.name());
    let passwords = [IMAGE_PASSWORD.get(config), password.find(config).text()];
    if !passwords.contains(&"") && passwords[0] != passwords[1] {
        let detail = "It differs from the server's `image_password`, and the volume can have only one.";
        diagnostics.error(&password, format!("Invalid {password}"), detail);
    }
    let template = config.get(TEMPLATE_UUID);
    power::validate(config, template, diagnostics);
    if !template.text().is_empty() {
        let size = Path::of(VOLUME.name()).then(Step::Index(0)).member(volume::SIZE.name());
        for path in [Path::of(CORES.name()), Path::of(RAM.name()), size] {
            if path.find(config).number().is_some() {
                diagnostics.error(&path, format!("Invalid {path}"), "The server's template sets it.");
            }
        }
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    match attribute {
        _ if VM_STATE.is(attribute) => Some(power::same(left.text(), right.text())),
        _ if TYPE.is(attribute) || nic::MAC.is(attribute) => {
            Some(left.text().eq_ignore_ascii_case(right.text()))
        }
        _ => None,
    }
}

/// What `replace_if` cannot say: the volume's block is fixed but not its members, and only an existing NIC's MAC.
pub fn decide(change: &Proposal) -> Option<Effect> {
    let is_apart = [VM_STATE.name(), VOLUME.name(), NIC.name(), LABEL.name()]
        .map(Some)
        .contains(&change.path.names().next());
    if !is_apart && power::stays_suspended(change) {
        let reason = "The API cannot update a suspended server. Set `vm_state = \"RUNNING\"` too.";
        return Some(Effect::Refuse(reason.into()));
    }
    let is_fixed = *change.path == Path::of(VOLUME.name())
        || (nic::MAC.covers(change.path) && !NIC.get(change.prior).is_empty());
    let may_replace = match ALLOW_REPLACE.value(change.config) {
        Value::Null => ALLOW_REPLACE.attribute().default_value().is_some_and(|default| default.is_true()),
        given => given.is_true(),
    };
    // The engine keeps an omitted argument whose reset would replace.
    is_fixed.then(|| match may_replace || change.path.find(change.config).is_null() {
        true => Effect::Replace,
        false => Effect::Refuse("It takes a new server. To allow that, set `allow_replace = true`.".into()),
    })
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if let Some(kind) = kind_of(job) {
        request.slot(msg::server::PROPERTIES).set(msg::server_properties::TYPE, kind.to_uppercase());
    }
    devices::fill_volume(job, &mut request).await?;
    job.create(request).await?;
    labels::update(job).await?;
    devices::set_groups_of_nic(job).await?;
    match power::is_wanted_on(job) {
        true => Ok(()),
        false => power::switch(job).await,
    }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = ownership::read(job).await?;
    let labels = labels::read(job, &state).await?;
    LABEL.set(&mut state, labels);
    Ok(state)
}

/// A suspended server takes no changes, so it is started first and stopped last.
pub async fn update(job: &Job<'_>) -> Result<()> {
    if job.changed(&VM_STATE) && power::is_wanted_on(job) {
        power::switch(job).await?;
    }
    job.update().await?;
    devices::update(job).await?;
    if job.changed(&BOOT_CDROM) {
        let own_volume = INLINE_VOLUME_IDS.get(job.prior).first().map_or("", Value::text);
        let cdrom = BOOT_CDROM.get(job.planned);
        boot::select(job, if cdrom.is_empty() { own_volume } else { cdrom }).await?;
    }
    labels::update(job).await?;
    if job.changed(&VM_STATE) && !power::is_wanted_on(job) {
        power::switch(job).await?;
    }
    Ok(())
}

/// The API's own `deleteVolumes` would take the volumes of other resources too.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let state = ownership::read(job).await?;
    // A template's volume can only go with its server.
    if state.get(TEMPLATE_UUID).is_empty() {
        devices::delete_volumes(job, &state).await?;
    }
    job.delete().await
}

/// The resource's name says it, as in `ionoscloud_cube_server`, or else its `type`.
fn kind_of<'a>(job: &Job<'a>) -> Option<&'a str> {
    let named = job.resource.name.split_once('_').and_then(|(_, name)| name.strip_suffix("_server"));
    named.or(Some(TYPE.get(job.planned)).filter(|kind| !kind.is_empty()))
}
