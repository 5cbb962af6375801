//! The API keeps resources, autoscaling and settings together for each type of host, and users write them apart.

use provgen_runtime::hooks::*;

use super::super::attr::disk_size_autoscaling_mongod::DISK_SIZE_LIMIT;
use super::super::attr::resources::DISK_SIZE;
use super::super::attr::{self, CLUSTER_CONFIG, HOST, RESOURCES, cluster_config, host};
use super::super::msg::mongodb_spec::{MONGOCFG, MONGOD, MONGOINFRA, MONGOS};
use super::super::msg::mongodb_spec_mongo_infra::{CONFIG_MONGOCFG, CONFIG_MONGOS};
use super::super::msg::mongodb_spec_mongod::{self as role_spec, CONFIG, DISK_SIZE_AUTOSCALING};
use super::super::msg::{cluster, cluster_config::MONGODB_CONFIG, config_spec::MONGODB};
use crate::hooks::mdb;

const GIB: i64 = 1 << 30;

pub struct Role {
    /// Its field in the API, and in upper case its hosts' type.
    pub name: &'static str,
    resources: &'static Handle<Object>,
    autoscaling: &'static Handle<Object>,
}

pub static ROLES: [Role; 4] = [
    Role {
        name: MONGOD,
        resources: &attr::RESOURCES_MONGOD,
        autoscaling: &attr::DISK_SIZE_AUTOSCALING_MONGOD,
    },
    Role {
        name: MONGOCFG,
        resources: &attr::RESOURCES_MONGOCFG,
        autoscaling: &attr::DISK_SIZE_AUTOSCALING_MONGOCFG,
    },
    Role {
        name: MONGOS,
        resources: &attr::RESOURCES_MONGOS,
        autoscaling: &attr::DISK_SIZE_AUTOSCALING_MONGOS,
    },
    Role {
        name: MONGOINFRA,
        resources: &attr::RESOURCES_MONGOINFRA,
        autoscaling: &attr::DISK_SIZE_AUTOSCALING_MONGOINFRA,
    },
];

/// A `MONGOINFRA` host does the work of two roles, and has the settings of each in a field of its own.
static COMBINED: [(&str, &str, &Handle<Object>); 2] = [
    (MONGOCFG, CONFIG_MONGOCFG, &cluster_config::MONGOCFG),
    (MONGOS, CONFIG_MONGOS, &cluster_config::MONGOS),
];

impl Role {
    pub fn is_used(&self, state: &Value) -> bool {
        HOST.get(state).iter().any(|host| has_role(host, self.name))
    }

    /// The message of its resources.
    pub fn resources(&self, state: &Value) -> Value {
        let block = if RESOURCES.value(state).is_null() { self.resources } else { &RESOURCES };
        in_bytes(block.value(state), &DISK_SIZE)
    }
}

pub fn has_role(host: &Value, role: &str) -> bool {
    match host::TYPE.value(host) {
        Value::Null => role == MONGOD && !host.is_unknown(),
        kind => kind.text().eq_ignore_ascii_case(role),
    }
}

pub fn may_be_sharded(config: &Value) -> bool {
    HOST.value(config).is_unknown() || HOST.get(config).iter().any(|host| !has_role(host, MONGOD))
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let shared = RESOURCES.value(config);
    for role in &ROLES {
        let (own, path) = (role.resources.value(config), Path::of(role.resources.name()));
        if shared.is_null() && own.is_null() && role.is_used(config) {
            mdb::invalid(
                diagnostics,
                &path,
                format!("The {} hosts need this block.", role.name.to_uppercase()),
            );
        }
    }
}

/// With only the roles that the state has hosts for, as the server takes no others.
pub fn config_spec(job: &Job<'_>, state: &Value) -> Value {
    let mut spec = job.encode(&CLUSTER_CONFIG, CLUSTER_CONFIG.value(state));
    let settings = spec.remove_at(MONGODB);
    for role in ROLES.iter().filter(|role| role.is_used(state)) {
        let part = spec.slot(MONGODB).slot(role.name);
        part.set(role_spec::RESOURCES, role.resources(state));
        part.set(DISK_SIZE_AUTOSCALING, in_bytes(role.autoscaling.value(state), &DISK_SIZE_LIMIT));
        if role.name == MONGOINFRA {
            COMBINED.iter().for_each(|(role, field, _)| part.set(field, settings.get(role).get(CONFIG)));
        } else {
            part.set(CONFIG, settings.get(role.name).get(CONFIG));
        }
    }
    spec
}

/// Before two specs are compared: a role that loses its hosts is left alone, and so is a disk that has grown.
pub fn align(cluster: &Value, before: &mut Value, after: &mut Value) {
    for Role { name, .. } in &ROLES {
        match after.slot(MONGODB).get_mut(name) {
            Some(wanted) => {
                mdb::keep_grown_disk(part(cluster, name), before.slot(MONGODB).slot(name), wanted)
            }
            None => drop(before.slot(MONGODB).remove_at(name)),
        }
    }
}

/// Puts the settings of `MONGOINFRA` hosts where those of the roles that they stand for are read.
pub fn lift_combined_settings(cluster: &mut Value) {
    for (role, field, _) in &COMBINED {
        let combined = part(cluster, MONGOINFRA).get(field).clone();
        if !combined.is_null() && part(cluster, role).get(CONFIG).is_null() {
            cluster.slot(cluster::CONFIG).slot(MONGODB_CONFIG).slot(role).set(CONFIG, combined);
        }
    }
}

/// The blocks of a role that has no hosts stay as they are, until it gets some.
pub fn decode(job: &Job<'_>, cluster: &Value, state: &mut Value) {
    let expected = &job.expected().without_unknowns();
    let resources_of = |role: &str, block: &Handle<Object>| {
        let mut resources = in_gib(part(cluster, role).get(role_spec::RESOURCES), &DISK_SIZE);
        let limit = DISK_SIZE_LIMIT.value(part(cluster, role).get(DISK_SIZE_AUTOSCALING));
        let asked = DISK_SIZE.value(block.value(expected));
        if mdb::has_outgrown(DISK_SIZE.value(&resources), asked, limit) {
            DISK_SIZE.set(&mut resources, asked);
        }
        resources
    };
    let is_shared = !RESOURCES.value(expected).is_null();
    if is_shared || job.is_lookup() {
        RESOURCES.set(state, resources_of(MONGOD, &RESOURCES));
    }
    for role in &ROLES {
        if role.is_used(state) {
            let autoscaling = in_gib(part(cluster, role.name).get(DISK_SIZE_AUTOSCALING), &DISK_SIZE_LIMIT);
            role.autoscaling.set(state, autoscaling);
            role.resources
                .set(state, if is_shared { Value::Null } else { resources_of(role.name, role.resources) });
        } else {
            [role.resources, role.autoscaling]
                .iter()
                .for_each(|block| block.set(state, block.value(expected)));
        }
    }
    for (role, _, settings) in &COMBINED {
        if !HOST.get(state).iter().any(|host| has_role(host, role) || has_role(host, MONGOINFRA)) {
            settings.set(state.slot(CLUSTER_CONFIG.name()), settings.value(CLUSTER_CONFIG.value(expected)));
        }
    }
}

fn part<'a>(cluster: &'a Value, role: &str) -> &'a Value {
    cluster.get(cluster::CONFIG).get(MONGODB_CONFIG).get(role)
}

/// The block's members have the API's names, so only its size needs converting.
fn in_bytes(block: &Value, size: &Handle<Number>) -> Value {
    let Some(gib) = size.value(block).integer() else { return Value::Null };
    block.without_unknowns().with(size.name(), gib.saturating_mul(GIB))
}

fn in_gib(message: &Value, size: &Handle<Number>) -> Value {
    let Some(bytes) = size.value(message).integer() else { return Value::Null };
    message.clone().with(size.name(), bytes / GIB)
}
