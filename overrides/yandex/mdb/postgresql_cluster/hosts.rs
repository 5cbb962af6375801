//! The `host` blocks. Their `name` is only a label: the server knows each by its `fqdn`.

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{ADD_HOSTS, DELETE_HOSTS, LIST_HOSTS, START_FAILOVER, UPDATE_HOSTS};
use super::super::attr::host::{
    ASSIGN_PUBLIC_IP, FQDN, NAME, REPLICATION_SOURCE, REPLICATION_SOURCE_NAME, ROLE, SUBNET_ID, ZONE,
};
use super::super::attr::{HOST, HOST_MASTER_NAME};
use super::super::msg::{host_role::MASTER, host_spec, start_cluster_failover_request::HOST_NAME};
use crate::hooks::mdb;
use crate::hooks::mdb_hosts::{self as shared, agree, have_same};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let (hosts, path) = (HOST.get(config), Path::of(HOST.name()));
    if HOST.value(config).is_unknown()
        || hosts.iter().any(|host| host.is_unknown() || NAME.value(host).is_unknown())
    {
        return;
    }
    for (position, host) in hosts.iter().enumerate() {
        let (path, source) = (path.then(Step::Index(position)), REPLICATION_SOURCE_NAME.get(host));
        if hosts[..position].iter().any(|other| have_same(&NAME, host, other)) {
            mdb::invalid(diagnostics, &path, "No two hosts may have the same `name`.");
        } else if !source.is_empty() && labelled(hosts, source).is_none() {
            mdb::invalid(diagnostics, &path, format!("No host has the `name` {source}."));
        } else if depth(hosts, host) > hosts.len() {
            mdb::invalid(diagnostics, &path, "`replication_source_name` leads round in a circle.");
        }
    }
    let master = HOST_MASTER_NAME.get(config);
    if !master.is_empty()
        && labelled(hosts, master).is_none_or(|host| !REPLICATION_SOURCE_NAME.get(host).is_empty())
    {
        let detail = "It must be the `name` of a host that has no `replication_source_name`.";
        mdb::invalid(diagnostics, &Path::of(HOST_MASTER_NAME.name()), detail);
    }
}

/// Puts the hosts in the expected order, and gives them their labels.
pub fn decode(job: &Job<'_>, state: &mut Value) {
    let (expected, listed) = (shared::expected(job, &HOST), HOST.get(state));
    let partners = pair(&expected, listed);
    let known = expected
        .iter()
        .zip(&partners)
        .filter_map(|(wanted, partner)| Some((*partner)?.clone().with(NAME.name(), NAME.value(wanted))));
    let hosts: Vec<Value> = known.chain(shared::unpaired(listed, &partners).into_iter().cloned()).collect();
    let with_source = |host: &Value| {
        let source = REPLICATION_SOURCE.get(host);
        let label = hosts.iter().find(|other| FQDN.get(other) == source).map(|other| NAME.get(other));
        host.clone()
            .with(REPLICATION_SOURCE_NAME.name(), label.filter(|label| !label.is_empty()).unwrap_or(source))
    };
    HOST.set(state, hosts.iter().map(with_source).collect::<Value>());
    HOST_MASTER_NAME.set(state, hosts.iter().find(|host| is_master(host)).map_or("", |host| NAME.get(host)));
}

/// Adds before it deletes, so that the cluster never has fewer hosts than it needs.
pub async fn update(job: &Job<'_>, current: &Value) -> Result<()> {
    let (mut wanted, existing) = (HOST.get(job.planned).to_vec(), HOST.get(current));
    let partners = pair(&wanted, existing);
    for (host, partner) in wanted.iter_mut().zip(&partners) {
        FQDN.set(host, partner.map_or(Value::NULL, |partner| FQDN.value(partner)));
    }
    let mut sources_first: Vec<usize> = (0..wanted.len()).collect();
    sources_first.sort_by_key(|position| depth(&wanted, &wanted[*position]));
    let (roots, cascading): (Vec<usize>, Vec<usize>) =
        sources_first.into_iter().partition(|position| depth(&wanted, &wanted[*position]) == 0);
    for position in roots {
        put(job, &mut wanted, position, partners[position]).await?;
    }
    choose_master(job, &wanted, existing).await?;
    for position in cascading {
        put(job, &mut wanted, position, partners[position]).await?;
    }
    let mut unwanted = shared::unpaired(existing, &partners);
    unwanted.sort_by_key(|host| (std::cmp::Reverse(depth(existing, host)), is_master(host)));
    for host in unwanted {
        shared::delete(job, &DELETE_HOSTS, FQDN.value(host)).await?;
    }
    Ok(())
}

/// Adds or updates one of the wanted hosts, whose source exists by now.
async fn put(job: &Job<'_>, wanted: &mut [Value], position: usize, partner: Option<&Value>) -> Result<()> {
    let source = labelled(wanted, REPLICATION_SOURCE_NAME.get(&wanted[position]));
    let after = spec(job, &wanted[position], source.map_or("", |source| FQDN.get(source)));
    match partner {
        Some(old) => {
            // A new cluster's hosts have all that was asked of them, but for their sources.
            let before = spec(
                job,
                if job.prior.is_null() { &wanted[position] } else { old },
                REPLICATION_SOURCE.get(old),
            );
            let [before, after] = [before, after].map(changeable);
            shared::update(job, &UPDATE_HOSTS, FQDN.value(old), &before, &after).await?;
        }
        None => FQDN.set(&mut wanted[position], shared::add(job, &ADD_HOSTS, &LIST_HOSTS, after).await?),
    }
    shared::remember(job, wanted);
    Ok(())
}

/// Fails over to the chosen host, or away from a master that is to replicate from another.
async fn choose_master(job: &Job<'_>, wanted: &[Value], existing: &[Value]) -> Result<()> {
    let is_master_now =
        |host: &&Value| existing.iter().any(|old| is_master(old) && have_same(&FQDN, host, old));
    let is_root = |host: &&Value| REPLICATION_SOURCE_NAME.get(host).is_empty();
    let must_yield = wanted.iter().find(is_master_now).is_some_and(|master| !is_root(&master));
    let chosen = labelled(wanted, HOST_MASTER_NAME.get(job.planned));
    if let Some(host) =
        chosen.or(wanted.iter().find(is_root).filter(|_| must_yield)).filter(|host| !is_master_now(host))
    {
        job.call(&START_FAILOVER, Value::object([(HOST_NAME, FQDN.value(host).clone())])).await?;
    }
    Ok(())
}

fn spec(job: &Job<'_>, host: &Value, source: &str) -> Value {
    job.encode(&HOST, host).with(host_spec::REPLICATION_SOURCE, source)
}

fn changeable(mut spec: Value) -> Value {
    spec.remove_at(host_spec::ZONE_ID);
    spec.remove_at(host_spec::SUBNET_ID);
    spec
}

fn pair<'a>(wanted: &[Value], existing: &'a [Value]) -> Vec<Option<&'a Value>> {
    let is_there = |host: &Value, old: &Value| agree(&ZONE, host, old) && agree(&SUBNET_ID, host, old);
    // A host that has a name on the server is no other.
    let may_be = |host: &Value, old: &Value| FQDN.get(host).is_empty() && is_there(host, old);
    let is_as_public = |host: &Value, old: &Value| ASSIGN_PUBLIC_IP.get(host) == ASSIGN_PUBLIC_IP.get(old);
    let is_as_cascading = |host: &Value, old: &Value| {
        REPLICATION_SOURCE_NAME.get(host).is_empty() == REPLICATION_SOURCE.get(old).is_empty()
    };
    shared::pair(
        wanted,
        existing,
        &[
            &|host, old| have_same(&FQDN, host, old),
            &|host, old| may_be(host, old) && have_same(&NAME, host, old),
            &|host, old| may_be(host, old) && is_as_public(host, old) && is_as_cascading(host, old),
            &|host, old| may_be(host, old) && is_as_public(host, old),
            &may_be,
        ],
    )
}

fn labelled<'a>(hosts: &'a [Value], label: &str) -> Option<&'a Value> {
    hosts.iter().find(|host| !label.is_empty() && [NAME.get(host), FQDN.get(host)].contains(&label))
}

/// How many sources lie above a host. In a circle, it is more than there are hosts.
fn depth(hosts: &[Value], host: &Value) -> usize {
    let source_of = |host: &Value| labelled(hosts, REPLICATION_SOURCE_NAME.get(host));
    std::iter::successors(source_of(host), |host| source_of(host)).take(hosts.len() + 1).count()
}

fn is_master(host: &Value) -> bool {
    ROLE.get(host) == MASTER
}
