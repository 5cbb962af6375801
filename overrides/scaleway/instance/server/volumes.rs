//! A server's volumes are a map whose keys count from "0", the root. Block volumes have an API of their own.

use provgen_runtime::hooks::*;

use super::attr::{ADDITIONAL_VOLUME_IDS, ROOT_VOLUME, TYPE, root_volume as root};
use super::msg::block_update_volume_request::{PERF_IOPS, VOLUME_ID};
use super::msg::block_volume::{REFERENCES, STATUS};
use super::msg::volume_server_template::{BOOT, ID, NAME, SIZE, VOLUME_TYPE};
use super::{api, if_found, in_zone, msg, power};

const GB: i64 = 1_000_000_000;
const BLOCK: &str = "sbs_volume";
const LOCAL: &str = "l_ssd";
const SCRATCH: &str = "scratch";
/// What a block volume, or its tie to a server, goes through by itself.
const PASSING: [&str; 6] = ["creating", "updating", "resizing", "snapshotting", "attaching", "detaching"];

pub fn has_local_root(state: &Value) -> bool {
    root::VOLUME_TYPE.get(ROOT_VOLUME.value(state)) == LOCAL
}

/// The size of a volume that the configuration brings along is not the server's to change.
pub fn cannot_be_resized(prior: &Value, config: &Value) -> bool {
    has_local_root(prior) && root::VOLUME_ID.value(ROOT_VOLUME.value(config)).is_null()
}

fn all_of(server: &Value) -> impl Iterator<Item = &Value> {
    server.get(msg::server::VOLUMES).entries().map(|(_, volume)| volume)
}

fn root_of(server: &Value) -> &Value {
    server.get(msg::server::VOLUMES).get("0")
}

fn others_of(server: &Value) -> Vec<&Value> {
    let mut others: Vec<_> =
        server.get(msg::server::VOLUMES).entries().filter(|(key, _)| *key != "0").collect();
    others.sort_by_key(|(key, _)| key.parse::<u32>().ok());
    others.into_iter().map(|(_, volume)| volume).collect()
}

fn is_block(volume: &Value) -> bool {
    volume.get(VOLUME_TYPE).text() == BLOCK
}

/// Some types come with a scratch volume that nobody asked for.
fn came_with_server(job: &Job<'_>, volume: &Value) -> bool {
    let is_named = |state| ADDITIONAL_VOLUME_IDS.sent(state).items().contains(volume.get(ID));
    volume.get(VOLUME_TYPE).text() == SCRATCH && !is_named(job.prior) && !is_named(job.planned)
}

fn deletes_root(state: &Value) -> bool {
    *root::DELETE_ON_TERMINATION.value(ROOT_VOLUME.value(state)) != Value::Bool(false)
}

fn picking(job: &Job<'_>, volume: &Value) -> Result<Value> {
    Ok(in_zone(job)?.with(VOLUME_ID, volume.get(ID)))
}

fn size_in(block: &Value) -> Option<i64> {
    root::SIZE_IN_GB.value(block).integer().filter(|size| *size > 0).map(|size| size.saturating_mul(GB))
}

/// How a request names a volume that exists. Only asking tells which API has it.
async fn existing(job: &Job<'_>, id: &Value) -> Result<Value> {
    let volume = Value::object([(ID, id.clone())]);
    Ok(match if_found(job.client.call(&api::INSTANCE_GET_VOLUME, &picking(job, &volume)?).await)? {
        Some(found) => volume.with(NAME, found.get(NAME)),
        None => volume.with(VOLUME_TYPE, BLOCK),
    })
}

/// The root, the additional volumes, and then those to keep beside them.
async fn numbered(job: &Job<'_>, root: Value, kept: Vec<Value>) -> Result<Value> {
    let mut volumes = Value::object([("0", root)]);
    let ids = [ADDITIONAL_VOLUME_IDS.sent(job.planned).items(), &kept].concat();
    for (id, key) in ids.iter().zip(1..) {
        volumes.set(&key.to_string(), existing(job, id).await?);
    }
    Ok(volumes)
}

pub async fn for_creation(job: &Job<'_>) -> Result<Value> {
    let block = &ROOT_VOLUME.value(job.planned).without_unknowns();
    let mut first = Value::empty_object();
    if let id @ Value::Text(_) = root::VOLUME_ID.sent(block) {
        first = existing(job, &id).await?;
    } else {
        if let kind @ Value::Text(_) = root::VOLUME_TYPE.sent(block) {
            first.set(VOLUME_TYPE, kind);
        }
        match size_in(block) {
            Some(size) => first.set(SIZE, size),
            None if has_local_root(job.planned) => first.set(SIZE, local_room(job).await?),
            None => {}
        }
    }
    numbered(job, first.with(BOOT, root::BOOT.get(block)), Vec::new()).await
}

/// How many bytes of local volumes the server's type allows.
async fn local_room(job: &Job<'_>) -> Result<i64> {
    let wanted = TYPE.get(job.planned).to_uppercase();
    let mut seen = Value::Null;
    for page in 1_i64.. {
        let request = in_zone(job)?.with(msg::list_servers_types_request::PAGE, page);
        let mut reply = job.client.call(&api::LIST_SERVERS_TYPES, &request).await?;
        let types = reply.remove_at(msg::list_servers_types_response::SERVERS);
        if let Some(room) = types.get(&wanted).at("volumes_constraint.max_size").integer() {
            return Ok(room);
        } else if types.is_empty() || types == seen {
            break;
        }
        seen = types;
    }
    Err(Error::other(format!("the zone has no type {wanted} with local volumes")))
}

/// A volume's own message, once it is at rest. The server's has only the id of a block volume.
async fn details(job: &Job<'_>, volume: &Value) -> Result<Value> {
    details_once(job, volume, |_| true).await
}

/// Also waits until `accepts` holds of each of the volume's ties.
async fn details_once(job: &Job<'_>, volume: &Value, accepts: impl Fn(&Value) -> bool) -> Result<Value> {
    let is_busy = |part: &Value| PASSING.contains(&part.get(STATUS).text());
    let pacer = Pacer::start();
    while is_block(volume) {
        let found = job.client.call(&api::BLOCK_GET_VOLUME, &picking(job, volume)?).await?;
        if !is_busy(&found) && found.get(REFERENCES).items().iter().all(|tie| !is_busy(tie) && accepts(tie)) {
            return Ok(found);
        }
        let paused = job.client.pause(pacer.next_pause()).await;
        paused.map_err(|error| error.during(format!("while waiting for the volume {}", volume.get(ID))))?;
    }
    Ok(volume.clone())
}

/// A block volume learns only later that its server has let go of it, and cannot be deleted until then.
async fn until_released(job: &Job<'_>, server: &Value, volume: &Value) -> Result<()> {
    use msg::reference::PRODUCT_RESOURCE_ID;
    let is_over =
        |tie: &Value| tie.get(PRODUCT_RESOURCE_ID) != server.get(ID) || tie.get(STATUS).text() == "detached";
    if_found(details_once(job, volume, is_over).await).map(drop)
}

pub async fn until_usable(job: &Job<'_>, server: &Value) -> Result<()> {
    for volume in all_of(server) {
        details(job, volume).await?;
    }
    Ok(())
}

fn iops_of(details: &Value) -> &Value {
    details.get(msg::block_volume::SPECS).get(PERF_IOPS)
}

pub async fn read_into(job: &Job<'_>, server: &Value, state: &mut Value) -> Result<()> {
    let others = others_of(server).into_iter().filter(|volume| !came_with_server(job, volume));
    ADDITIONAL_VOLUME_IDS.set(state, others.map(|volume| volume.get(ID)).collect::<Value>());
    let volume = root_of(server);
    if !volume.is_null() {
        let details = details(job, volume).await?;
        let block = Value::object([
            (root::VOLUME_ID.name(), volume.get(ID).clone()),
            (root::VOLUME_TYPE.name(), volume.get(VOLUME_TYPE).clone()),
            (root::BOOT.name(), volume.get(BOOT).is_true().into()),
            (root::NAME.name(), details.get(NAME).clone()),
            (root::SIZE_IN_GB.name(), (details.get(SIZE).integer().unwrap_or(0) / GB).into()),
            (root::SBS_IOPS.name(), iops_of(&details).clone()),
            (root::DELETE_ON_TERMINATION.name(), deletes_root(job.expected()).into()),
        ]);
        ROOT_VOLUME.set(state, block);
    }
    Ok(())
}

/// Sets what only the volume's own API can. It takes one change at a time.
pub async fn amend_root(job: &Job<'_>, server: &Value) -> Result<()> {
    let (block, volume) = (&ROOT_VOLUME.value(job.planned).without_unknowns(), root_of(server));
    let is_new = |handle_changed: bool| handle_changed || ROOT_VOLUME.value(job.prior).is_null();
    let changes = [
        (SIZE, size_in(block).map_or(Value::Null, Value::from), is_new(job.changed(&root::SIZE_IN_GB))),
        (PERF_IOPS, root::SBS_IOPS.sent(block), is_new(job.changed(&root::SBS_IOPS))),
        (NAME, root::NAME.sent(block), is_new(job.changed(&root::NAME))),
    ];
    for (field, wanted, _) in changes.into_iter().filter(|(_, wanted, is_new)| *is_new && !wanted.is_null()) {
        let details = details(job, volume).await?;
        if wanted == *if field == PERF_IOPS { iops_of(&details) } else { details.get(field) } {
            continue;
        } else if field != NAME && !is_block(volume) {
            return Err(Error::other(format!("the root volume is local, so its {field} cannot be changed")));
        }
        let method = if is_block(volume) { &api::BLOCK_UPDATE_VOLUME } else { &api::INSTANCE_UPDATE_VOLUME };
        job.client.call(method, &picking(job, volume)?.with(field, wanted)).await?;
    }
    Ok(())
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if !job.changed(&ROOT_VOLUME) && !job.changed(&ADDITIONAL_VOLUME_IDS) {
        return Ok(());
    }
    let (mut server, block) =
        (power::at_rest(job).await?, &ROOT_VOLUME.value(job.planned).without_unknowns());
    let (id, boots) = (root_of(&server).get(ID), root_of(&server).get(BOOT).is_true());
    let wanted_id =
        Some(root::VOLUME_ID.sent(block)).filter(|id| !id.is_null()).unwrap_or_else(|| id.clone());
    let is_to_boot = if block.is_null() { boots } else { root::BOOT.get(block) };
    if job.changed(&ADDITIONAL_VOLUME_IDS) || wanted_id != *id || is_to_boot != boots {
        let kept = others_of(&server).into_iter().filter(|volume| came_with_server(job, volume));
        let kept = kept.map(|volume| volume.get(ID).clone()).collect();
        let first = existing(job, &wanted_id).await?.with(BOOT, is_to_boot);
        let request =
            Value::object([(msg::update_server_request::VOLUMES, numbered(job, first, kept).await?)]);
        job.call(&api::UPDATE_SERVER, request).await?;
        let before = std::mem::replace(&mut server, power::at_rest(job).await?);
        for volume in all_of(&before).filter(|old| all_of(&server).all(|new| new.get(ID) != old.get(ID))) {
            until_released(job, &server, volume).await?;
        }
        until_usable(job, &server).await?;
    }
    amend_root(job, &server).await
}

pub fn has_local_to_keep(job: &Job<'_>, server: &Value) -> bool {
    !is_block(root_of(server)) && !deletes_root(job.prior)
        || others_of(server).iter().any(|volume| !is_block(volume) && !came_with_server(job, volume))
}

/// `server` is as it was before its deletion.
pub async fn clean_up(job: &Job<'_>, server: &Value) -> Result<()> {
    let root = root_of(server);
    let cleaned = async {
        for volume in all_of(server) {
            until_released(job, server, volume).await?;
        }
        if !root.is_null() && deletes_root(job.prior) {
            let method =
                if is_block(root) { &api::BLOCK_DELETE_VOLUME } else { &api::INSTANCE_DELETE_VOLUME };
            if_found(job.client.call(method, &picking(job, root)?).await)?;
        }
        Ok(())
    };
    let left = format!("the server is gone, but its root volume {} is left", root.get(ID));
    cleaned.await.map_err(|error: Error| error.during(left))
}
