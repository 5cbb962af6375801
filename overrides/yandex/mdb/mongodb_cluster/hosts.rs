//! The `host` blocks, which also say whether the cluster is sharded, and what shards it has.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{
    ADD_HOSTS, ADD_SHARD, DELETE_HOSTS, DELETE_SHARD, ENABLE_SHARDING, LIST_HOSTS, UPDATE_HOSTS,
};
use super::super::attr::host::host_parameters::{HIDDEN, PRIORITY, SECONDARY_DELAY_SECS, TAGS, VOTES};
use super::super::attr::host::{
    ASSIGN_PUBLIC_IP, HOST_PARAMETERS, NAME, SHARD_NAME, SUBNET_ID, TYPE, ZONE_ID,
};
use super::super::attr::{HOST, SHARDED};
use super::super::msg::{self, add_cluster_shard_request as shard, host_spec, mongodb_spec::MONGOD};
use super::roles::{ROLES, has_role, may_be_sharded};
use crate::hooks::mdb;
use crate::hooks::mdb_hosts::{self as shared, agree, have_same};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let may_hold_data = |host: &Value| TYPE.value(host).is_unknown() || has_role(host, MONGOD);
    if !HOST.get(config).is_empty() && !HOST.get(config).iter().any(may_hold_data) {
        mdb::invalid(diagnostics, &Path::of(HOST.name()), "At least one host must be a `MONGOD`.");
    }
    for (position, host) in HOST.get(config).iter().enumerate() {
        if VOTES.value(HOST_PARAMETERS.value(host)).integer().is_some_and(|votes| !(0..=1).contains(&votes)) {
            let path = Path::of(HOST.name()).then(Step::Index(position)).member(HOST_PARAMETERS.name());
            mdb::invalid(diagnostics, &path, "`votes` must be 0 or 1.");
        }
    }
}

pub fn spec(job: &Job<'_>, host: &Value) -> Value {
    let mut spec = job.encode(&HOST, host);
    if !HOST_PARAMETERS.value(host).is_null() {
        parameters(HOST_PARAMETERS.value(host)).entries().for_each(|(field, value)| spec.set(field, value));
    }
    spec
}

/// Puts the hosts in the expected order. Parameters show where they are expected, or are not the usual ones.
pub fn decode(job: &Job<'_>, messages: &[Value], state: &mut Value) {
    let with_parameters = |(host, message): (&Value, &Value)| {
        host.clone().with(HOST_PARAMETERS.name(), message.get(msg::host::HOST_PARAMETERS))
    };
    let listed: Vec<Value> = HOST.get(state).iter().zip(messages).map(with_parameters).collect();
    let expected = shared::expected(job, &HOST);
    let partners = pair(&expected, &listed);
    let known = expected.iter().zip(&partners).filter_map(|(wanted, partner)| Some((wanted, (*partner)?)));
    let others = shared::unpaired(&listed, &partners).into_iter().map(|host| (Value::NULL, host));
    let shown = known.chain(others).map(|(wanted, host)| {
        let actual = parameters(HOST_PARAMETERS.value(host));
        let is_shown = job.is_lookup()
            || !HOST_PARAMETERS.value(wanted).is_null()
            || has_role(host, MONGOD) && actual != parameters(Value::NULL);
        host.clone().with(HOST_PARAMETERS.name(), if is_shown { actual } else { Value::Null })
    });
    HOST.set(state, Value::from_iter(shown));
}

/// Turns sharding on, with all the hosts that hold no data, if the plan has the first of those.
pub async fn enable_sharding(job: &Job<'_>) -> Result<bool> {
    if SHARDED.get(job.prior) || !may_be_sharded(job.planned) {
        return Ok(false);
    }
    let hosts = HOST.get(job.planned).iter().filter(|host| !has_role(host, MONGOD));
    let mut request = Value::object([(shard::HOST_SPECS, hosts.map(|host| spec(job, host)).collect())]);
    for role in ROLES.iter().filter(|role| role.name != MONGOD && role.is_used(job.planned)) {
        request.slot(role.name).set(msg::mongodb_spec_mongod::RESOURCES, role.resources(job.planned));
    }
    job.call(&ENABLE_SHARDING, request).await.map(|_| true)
}

/// Adds before it deletes, so that the data always has a place.
pub async fn update(job: &Job<'_>, current: &Value) -> Result<()> {
    let (mut wanted, existing) = (HOST.get(job.planned).to_vec(), HOST.get(current));
    let (partners, old_shards) = (pair(&wanted, existing), shards(existing));
    for (host, partner) in wanted.iter_mut().zip(&partners) {
        match partner {
            Some(old) => [&NAME, &SHARD_NAME].iter().for_each(|member| member.set(host, member.value(old))),
            // A host that names no shard belongs to the first.
            None if has_role(host, MONGOD) && SHARD_NAME.get(host).is_empty() => {
                let first = existing.iter().find(|old| has_role(old, MONGOD));
                SHARD_NAME.set(host, first.map_or("", |old| SHARD_NAME.get(old)));
            }
            None => {}
        }
    }
    let new_shards = shards(&wanted);
    for name in new_shards.difference(&old_shards) {
        let hosts = wanted.iter().filter(|host| is_in(host, name)).map(|host| spec(job, host)).collect();
        job.call(
            &ADD_SHARD,
            Value::object([(shard::SHARD_NAME, name.as_str().into()), (shard::HOST_SPECS, hosts)]),
        )
        .await?;
    }
    for (host, partner) in wanted.iter_mut().zip(&partners) {
        match partner {
            Some(old) => {
                shared::update(job, &UPDATE_HOSTS, NAME.value(old), &changeable(old), &changeable(host))
                    .await?
            }
            None if new_shards.difference(&old_shards).any(|name| is_in(host, name)) => {}
            None => {
                let name = shared::add(job, &ADD_HOSTS, &LIST_HOSTS, spec(job, host)).await?;
                NAME.set(host, name);
            }
        }
    }
    shared::remember(job, &wanted);
    for host in shared::unpaired(existing, &partners) {
        if !old_shards.difference(&new_shards).any(|name| is_in(host, name)) {
            shared::delete(job, &DELETE_HOSTS, NAME.value(host)).await?;
        }
    }
    for name in old_shards.difference(&new_shards) {
        job.call(&DELETE_SHARD, Value::object([(shard::SHARD_NAME, name.as_str().into())])).await?;
    }
    Ok(())
}

fn shards(hosts: &[Value]) -> BTreeSet<String> {
    hosts.iter().filter(|host| has_role(host, MONGOD)).map(|host| SHARD_NAME.get(host).to_owned()).collect()
}

fn is_in(host: &Value, shard: &str) -> bool {
    has_role(host, MONGOD) && SHARD_NAME.get(host) == shard
}

/// All of a host's parameters, with the server's own for those that the block leaves out.
fn parameters(block: &Value) -> Value {
    let number =
        |member: &Handle<Number>, usual: i64| member.get(block).cloned().map_or(usual.into(), Value::Number);
    Value::object([
        (host_spec::HIDDEN, HIDDEN.get(block).into()),
        (host_spec::PRIORITY, number(&PRIORITY, 1)),
        (host_spec::VOTES, number(&VOTES, 1)),
        (host_spec::SECONDARY_DELAY_SECS, number(&SECONDARY_DELAY_SECS, 0)),
        (host_spec::TAGS, TAGS.sent(block)),
    ])
}

fn changeable(host: &Value) -> Value {
    parameters(HOST_PARAMETERS.value(host)).with(host_spec::ASSIGN_PUBLIC_IP, ASSIGN_PUBLIC_IP.get(host))
}

fn pair<'a>(wanted: &[Value], existing: &'a [Value]) -> Vec<Option<&'a Value>> {
    // A host that has a name on the server is no other.
    let may_be = |host: &Value, old: &Value| {
        NAME.get(host).is_empty()
            && [&ZONE_ID, &SUBNET_ID, &TYPE, &SHARD_NAME].iter().all(|member| agree(member, host, old))
    };
    let is_in_shard = |host: &Value, old: &Value| may_be(host, old) && have_same(&SHARD_NAME, host, old);
    shared::pair(
        wanted,
        existing,
        &[
            &|host, old| have_same(&NAME, host, old),
            &|host, old| is_in_shard(host, old) && changeable(host) == changeable(old),
            &is_in_shard,
            &|host, old| may_be(host, old) && changeable(host) == changeable(old),
            &may_be,
        ],
    )
}
