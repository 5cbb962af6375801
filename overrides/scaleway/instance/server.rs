//! A server spans the Instance, Block, IPAM and marketplace APIs. Each module has one of its parts.

use provgen_runtime::hooks::*;

use super::attr::{self, root_volume};
use super::{api, msg};
use power::Power;

#[path = "private_nic/addresses.rs"]
mod addresses;
#[path = "server/attachments.rs"]
mod attachments;
#[path = "server/image.rs"]
mod image;
#[path = "server/ips.rs"]
mod ips;
#[path = "server/power.rs"]
mod power;
#[path = "server/user_data.rs"]
mod user_data;
#[path = "server/volumes.rs"]
mod volumes;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    attr::TYPE.is(attribute).then(|| left.text().eq_ignore_ascii_case(right.text()))
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let (root, state) = (attr::ROOT_VOLUME.value(config), attr::STATE.get(config));
    let has_no_system = attr::IMAGE.value(config).is_empty()
        && !root.is_unknown()
        && root_volume::VOLUME_ID.value(root).is_empty();
    let lacks_id = |item| attr::filesystems::FILESYSTEM_ID.value(item).is_empty();
    let faults = [
        (
            attr::FILESYSTEMS.name(),
            attr::FILESYSTEMS.get(config).iter().any(lacks_id),
            "Each needs a `filesystem_id`.",
        ),
        (attr::IMAGE.name(), has_no_system, "Set it, or else `volume_id` in `root_volume`."),
        (
            attr::STATE.name(),
            !state.is_empty() && Power::named(state).is_none(),
            "It must be started, stopped or standby.",
        ),
        (attr::IP_ID.name(), ips::disagree(config), "Beside `ip_ids`, it can only be the first of them."),
        (
            attr::CLOUD_INIT.name(),
            user_data::disagrees(config),
            "It differs from `cloud-init` in `user_data`.",
        ),
    ];
    for (name, _, detail) in faults.into_iter().filter(|(_, is_broken, _)| *is_broken) {
        diagnostics.error(&Path::of(name), format!("Invalid {name}"), detail);
    }
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    let Proposal { path, prior, config, .. } = *change;
    let is_replaced = attr::IMAGE.covers(path) && !image::is_that_of(prior, change.new)
        || attr::TYPE.covers(path) && attr::REPLACE_ON_TYPE_CHANGE.get(config)
        || root_volume::SIZE_IN_GB.covers(path) && volumes::cannot_be_resized(prior, config);
    let needs_stop = attr::PLACEMENT_GROUP_ID.covers(path) && !change.new.is_empty()
        || root_volume::VOLUME_ID.covers(path);
    let is_ever_stopped = [prior, config].iter().any(|state| Power::of(state) == Some(Power::Stopped));
    match (is_replaced, needs_stop && !is_ever_stopped) {
        (true, _) => Some(Effect::Replace),
        (_, true) => Some(Effect::Refuse(
            "This change needs the server stopped: set `state = \"stopped\"`.".to_owned(),
        )),
        _ => None,
    }
}

/// Starts the server last, so that its first boot finds all that it was given.
pub async fn create(job: &Job<'_>) -> Result<()> {
    use msg::create_server_request::{IMAGE, PUBLIC_IPS, VOLUMES};
    let mut request = job.create_request().with(VOLUMES, volumes::for_creation(job).await?);
    if let Some(id) = image::id_for_label(job).await? {
        request.set(IMAGE, id);
    }
    if let ips @ [_, ..] = &ips::wanted(job.planned)[..] {
        request.set(PUBLIC_IPS, Value::from_iter(ips));
    }
    job.create(request).await?;
    let server = power::at_rest(job).await?;
    volumes::amend_root(job, &server).await?;
    user_data::update(job).await?;
    attachments::update(job, &server).await?;
    power::reach(job, Power::of(job.planned).unwrap_or(Power::Started)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let server = power::at_rest(job).await?;
    let mut state = job.decode(&server);
    job.fill_from_id(&mut state)?;
    attr::STATE.set(&mut state, power::shown(&server));
    ips::read_into(job, &server, &mut state);
    image::read_into(job, &mut state).await?;
    volumes::read_into(job, &server, &mut state).await?;
    user_data::read_into(job, &mut state).await?;
    attachments::read_into(job, &server, &mut state).await?;
    Ok(state)
}

/// Stops first and starts last, as some changes need the server stopped.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let found = Power::of_server(&power::at_rest(job).await?);
    let wanted = Power::of(job.planned).filter(|_| job.changed(&attr::STATE));
    let stops = job.changed(&attr::TYPE) || wanted == Some(Power::Stopped);
    if stops {
        power::reach(job, Power::Stopped).await?;
    }
    let changed = send_changes(job).await;
    // A failed change is no reason to leave the server down.
    let Some(last) = wanted.or(found.filter(|_| stops)) else { return changed };
    let reached = power::reach(job, last).await;
    changed.and(reached)
}

/// `terminate` spares the copying of local volumes that `poweroff` takes, but it deletes them.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let server = power::at_rest(job).await?;
    if server.get(msg::server::PROTECTED).is_true() {
        return Err(Error::other("the server is protected; apply `protected = false` first"));
    }
    if Power::of_server(&server) != Some(Power::Stopped) && !volumes::has_local_to_keep(job, &server) {
        power::act(job, msg::server_action::TERMINATE).await?;
    } else {
        power::reach(job, Power::Stopped).await?;
        job.delete().await?;
    }
    power::until_gone(job).await?;
    volumes::clean_up(job, &server).await
}

async fn send_changes(job: &Job<'_>) -> Result<()> {
    // A smaller type may have no room for a local volume that is to go.
    volumes::update(job).await?;
    job.update().await?;
    if job.changed(&attr::SECURITY_GROUP_ID) {
        change_security_group(job).await?;
    }
    ips::update(job).await?;
    user_data::update(job).await?;
    attachments::update(job, &power::at_rest(job).await?).await
}

/// A server always has a group. Without a choice, it is the project's default one.
async fn change_security_group(job: &Job<'_>) -> Result<()> {
    use msg::list_security_groups_request::{PROJECT, PROJECT_DEFAULT};
    use msg::security_group_template::ID;
    let mut id = attr::SECURITY_GROUP_ID.sent(&job.planned.without_unknowns());
    if id.is_null() {
        let request =
            in_zone(job)?.with(PROJECT, attr::PROJECT_ID.value(job.prior)).with(PROJECT_DEFAULT, true);
        let items = msg::list_security_groups_response::SECURITY_GROUPS;
        let listed = job.client.list(&api::LIST_SECURITY_GROUPS, &request, items).await?;
        id = listed
            .first()
            .ok_or_else(|| Error::other("the project has no default security group"))?
            .get(ID)
            .clone();
    }
    let request = Value::object([(msg::update_server_request::SECURITY_GROUP, Value::object([(ID, id)]))]);
    job.call(&api::UPDATE_SERVER, request).await.map(drop)
}

/// The start of a request about another object in the server's zone.
fn in_zone(job: &Job<'_>) -> Result<Value> {
    use msg::get_server_request::ZONE;
    let zone = match job.id() {
        Some(_) => job.addressed(&api::GET_SERVER, Value::Null)?.remove_at(ZONE),
        None => attr::ZONE.value(job.planned).clone(),
    };
    Ok(Value::object([(ZONE, zone)]))
}

/// In an import or a lookup, nothing says which parts of the server are this resource's.
fn is_first_sight(job: &Job<'_>) -> bool {
    attr::TYPE.value(job.expected()).is_null()
}

/// Nothing, in place of the error for an object that does not exist.
fn if_found(reply: Result<Value>) -> Result<Option<Value>> {
    match reply {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(None),
        reply => reply.map(Some),
    }
}
