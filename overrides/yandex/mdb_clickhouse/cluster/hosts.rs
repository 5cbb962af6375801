//! The hosts, which also say what shards and what coordinators the cluster has.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{
    ADD_HOSTS, ADD_SHARDS, ADD_ZOOKEEPER, DELETE_HOSTS, DELETE_SHARDS, LIST_HOSTS, MIGRATE_TO_KEEPER,
    UPDATE_HOSTS,
};
use super::super::attr::{COPY_SCHEMA_ON_NEW_HOSTS, ZOOKEEPER, zookeeper::RESOURCES};
use super::super::msg::add_cluster_shards_request::{COPY_SCHEMA, HOST_SPECS, SHARD_SPECS};
use super::super::msg::add_cluster_zookeeper_request::CONVERT_TABLES_TO_REPLICATED;
use super::super::msg::migrate_cluster_to_keeper_request::ALLOW_DEGRADATION_TO_READ_ONLY;
use super::super::msg::{self, delete_cluster_shards_request::SHARD_NAMES};
use super::host::{ASSIGN_PUBLIC_IP, FQDN, SHARD_NAME, SUBNET_ID, TYPE, ZONE};
use super::{HOSTS, IS_LABELLED, shards};
use crate::hooks::mdb_hosts::{self as shared, agree, have_same};
use crate::hooks::{mdb, mdb_fields};

/// What an update deletes last.
pub struct Surplus {
    shards: Vec<String>,
    hosts: Vec<Value>,
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let hosts = wanted(config, shards::FIRST);
    if hosts.is_empty() || !HOSTS.value(config).is_wholly_known() {
        return;
    }
    let names = shards(&hosts);
    if names.is_empty() {
        mdb::invalid(
            diagnostics,
            &Path::of(HOSTS.name()),
            "At least one host must be of the type `CLICKHOUSE`.",
        );
    }
    for (name, _) in shards::declared(config).filter(|(name, _)| !name.is_empty() && !names.contains(*name)) {
        mdb::invalid(
            diagnostics,
            &Path::of(super::SHARDS.name()),
            format!("No host is in the shard `{name}`."),
        );
    }
}

pub fn coordinates(host: &Value) -> bool {
    !is_a(host, "CLICKHOUSE")
}

/// Whether the hosts that coordinate change from ZooKeeper to ClickHouse Keeper.
pub fn migrates(existing: &[Value], wanted: &[Value]) -> bool {
    let has = |hosts: &[Value], kind| hosts.iter().any(|host| is_a(host, kind));
    has(existing, "ZOOKEEPER") && has(wanted, "KEEPER") && !has(wanted, "ZOOKEEPER")
}

/// Whether they are blocks or a map.
pub fn declared(state: &Value) -> Vec<Value> {
    let hosts = HOSTS.value(state);
    hosts.items().iter().chain(hosts.entries().map(|(_, host)| host)).cloned().collect()
}

/// With those that name no shard in the given one.
pub fn wanted(state: &Value, shard: &str) -> Vec<Value> {
    declared(state).into_iter().map(|host| placed(host, shard)).collect()
}

pub fn shards(hosts: &[Value]) -> BTreeSet<String> {
    hosts.iter().filter(|host| !coordinates(host)).map(|host| SHARD_NAME.get(host).to_owned()).collect()
}

pub fn specs<'a>(job: &Job<'_>, hosts: impl IntoIterator<Item = &'a Value>) -> Value {
    hosts.into_iter().map(|host| job.encode(&HOSTS, host)).collect()
}

pub async fn fetch(job: &Job<'_>) -> Result<Vec<Value>> {
    let mut listed = mdb::list(job, &LIST_HOSTS).await?;
    listed.sort_by_key(|host| host.get(msg::host::NAME).clone());
    let mut message = Value::empty_object();
    mdb::provide(
        &mut message,
        &HOSTS,
        gathered(listed.iter().map(|host| (host.get(msg::host::NAME).text(), host))),
    );
    Ok(declared(&job.decode(&message)))
}

/// In the expected order, or under the expected labels. Coordinators show only if any are expected,
/// as the server adds its own to a cluster that needs them.
pub fn show(job: &Job<'_>, existing: &[Value], state: &mut Value) {
    let expected = declared(job.expected());
    let partners = pair(&expected, existing);
    let paired: Vec<Option<Value>> = expected
        .iter()
        .zip(&partners)
        .map(|(host, partner)| Some(with_asked_shard((*partner)?.clone(), host)))
        .collect();
    let labels =
        HOSTS.value(job.expected()).entries().map(|(label, _)| label.as_str()).chain(std::iter::repeat(""));
    let known = labels.zip(&paired).filter_map(|(label, host)| Some((label, host.as_ref()?)));
    let shows_all = expected.is_empty() || expected.iter().any(coordinates);
    let others =
        shared::unpaired(existing, &partners).into_iter().filter(|host| shows_all || !coordinates(host));
    HOSTS.set(state, gathered(known.chain(others.map(|host| (FQDN.get(host), host)))));
}

/// Coordinators come first, as a second replica needs them.
pub async fn add_and_update(job: &Job<'_>, may_degrade: bool) -> Result<Surplus> {
    if !job.changed(&HOSTS) {
        return Ok(Surplus { shards: Vec::new(), hosts: Vec::new() });
    }
    let wanted = declared(job.planned);
    let existing = add_coordinators(job, &wanted, may_degrade).await?;
    let (partners, old_shards) = (pair(&wanted, &existing), shards(&existing));
    let first = old_shards.first().map_or(shards::FIRST, String::as_str);
    let (mut lasting, mut new) = (Vec::new(), Vec::new());
    for (host, partner) in wanted.iter().zip(&partners) {
        let Some(old) = partner else {
            new.push(placed(host.clone(), first));
            continue;
        };
        let [before, after] = [old, host]
            .map(|host| Value::object([(ASSIGN_PUBLIC_IP.name(), ASSIGN_PUBLIC_IP.get(host).into())]));
        shared::update(job, &UPDATE_HOSTS, FQDN.value(old), &before, &after).await?;
        lasting.push((*old).clone());
    }
    let adding = |specs: Value| {
        Value::object([(HOST_SPECS, specs), (COPY_SCHEMA, COPY_SCHEMA_ON_NEW_HOSTS.get(job.planned).into())])
    };
    let new_shards = &shards(&new) - &old_shards;
    let (of_new_shards, others): (Vec<_>, Vec<_>) = new.iter().partition(|host| is_in(host, &new_shards));
    if !new_shards.is_empty() {
        let request = adding(specs(job, of_new_shards)).with(SHARD_SPECS, shards::specs(job, &new_shards));
        job.call(&ADD_SHARDS, request).await?;
    }
    for host in others {
        job.call(&ADD_HOSTS, adding(specs(job, [host]))).await?;
    }
    let emptied = &(&old_shards - &shards(&lasting)) - &shards(&new);
    // The last coordinators cannot be deleted.
    let may_go =
        |host: &&Value| !is_in(host, &emptied) && (!coordinates(host) || wanted.iter().any(coordinates));
    let hosts = shared::unpaired(&existing, &partners).into_iter().filter(may_go).cloned().collect();
    Ok(Surplus { shards: emptied.into_iter().collect(), hosts })
}

impl Surplus {
    pub async fn delete(self, job: &Job<'_>) -> Result<()> {
        for host in &self.hosts {
            shared::delete(job, &DELETE_HOSTS, FQDN.value(host)).await?;
        }
        if !self.shards.is_empty() {
            job.call(
                &DELETE_SHARDS,
                Value::object([(SHARD_NAMES, self.shards.iter().map(String::as_str).collect())]),
            )
            .await?;
        }
        Ok(())
    }
}

/// Makes the first coordinators, or those of another kind, and gives all the hosts that there are then.
async fn add_coordinators(job: &Job<'_>, wanted: &[Value], may_degrade: bool) -> Result<Vec<Value>> {
    let existing = fetch(job).await?;
    let mut request =
        Value::object([(HOST_SPECS, specs(job, wanted.iter().filter(|host| coordinates(host))))]);
    mdb_fields::put_block(job, &mut request, &RESOURCES, ZOOKEEPER.value(job.planned));
    if migrates(&existing, wanted) {
        job.call(&MIGRATE_TO_KEEPER, request.with(ALLOW_DEGRADATION_TO_READ_ONLY, may_degrade)).await?;
    } else if wanted.iter().any(coordinates) && !existing.iter().any(coordinates) {
        job.call(&ADD_ZOOKEEPER, request.with(CONVERT_TABLES_TO_REPLICATED, true)).await?;
    } else {
        return Ok(existing);
    }
    fetch(job).await
}

fn gathered<'a>(hosts: impl Iterator<Item = (&'a str, &'a Value)>) -> Value {
    if IS_LABELLED {
        Value::object(hosts.map(|(label, host)| (label, host.clone())))
    } else {
        hosts.map(|(_, host)| host).collect()
    }
}

/// A shard means nothing to a coordinator, which shows whichever was asked for.
fn with_asked_shard(mut host: Value, wanted: &Value) -> Value {
    if coordinates(&host) && !SHARD_NAME.get(wanted).is_empty() {
        SHARD_NAME.set(&mut host, SHARD_NAME.get(wanted));
    }
    host
}

fn placed(mut host: Value, shard: &str) -> Value {
    if !coordinates(&host) && SHARD_NAME.get(&host).is_empty() {
        SHARD_NAME.set(&mut host, shard);
    }
    host
}

fn is_a(host: &Value, kind: &str) -> bool {
    TYPE.get(host).eq_ignore_ascii_case(kind)
}

fn is_in(host: &Value, shards: &BTreeSet<String>) -> bool {
    !coordinates(host) && shards.contains(SHARD_NAME.get(host))
}

fn pair<'a>(wanted: &[Value], existing: &'a [Value]) -> Vec<Option<&'a Value>> {
    let may_be = |host: &Value, old: &Value| {
        [&ZONE, &SUBNET_ID, &TYPE].iter().all(|member| agree(member, host, old))
            && (coordinates(host) || agree(&SHARD_NAME, host, old))
    };
    let is_in_shard = |host: &Value, old: &Value| may_be(host, old) && have_same(&SHARD_NAME, host, old);
    let is_as_public = |host: &Value, old: &Value| ASSIGN_PUBLIC_IP.get(host) == ASSIGN_PUBLIC_IP.get(old);
    shared::pair(
        wanted,
        existing,
        &[
            &|host, old| may_be(host, old) && have_same(&FQDN, host, old),
            &|host, old| is_in_shard(host, old) && is_as_public(host, old),
            &is_in_shard,
            &|host, old| may_be(host, old) && is_as_public(host, old),
            &may_be,
        ],
    )
}
