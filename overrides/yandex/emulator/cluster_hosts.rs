//! The hosts of a managed database, and MongoDB's shards.

use provgen_emulator::hooks::*;

use super::clusters::{MONGODB, SPEC};
use super::remove_item;

pub const HOSTS: &str = "$hosts";
const FIRST_SHARD: &str = "rs01";
const PARAMETERS: [&str; 5] = ["hidden", "secondary_delay_secs", "priority", "tags", "votes"];

/// The cluster after a method that changes its hosts.
pub fn change(store: &mut Store, method: &Method, request: &Value, mut cluster: Value) -> Result<Value> {
    let (service, specs, shard) =
        (method.service.as_str(), request.get("host_specs"), request.get("shard_name"));
    let is_sharded = cluster.get("sharded").is_true();
    let has_shard =
        |name: &Value| cluster.get(HOSTS).items().iter().any(|host| host.get("shard_name") == name);
    match method.name.as_str() {
        "AddHosts" => {
            let [spec] = specs.items() else { return refuse("hosts are added one at a time") };
            if !spec.get("shard_name").is_empty() && !has_shard(spec.get("shard_name")) {
                return refuse("there is no such shard");
            }
            if !is_sharded && !holds_data(spec) {
                return refuse("sharding must be enabled first");
            }
            add(store, service, &mut cluster, specs)?;
        }
        "UpdateHosts" => {
            for spec in request.get("update_host_specs").items() {
                check_source(&cluster, spec)?;
                update(service, host_named(&mut cluster, spec.get("host_name"))?, spec)?;
            }
        }
        "DeleteHosts" => {
            for name in request.get("host_names").items() {
                let gone = remove_item(cluster.slot(HOSTS), "host", |host| host.get("name") == name)?;
                let rest = cluster.get(HOSTS).items();
                if rest.iter().any(|host| host.get("replication_source") == name) {
                    return refuse("the host is another's replication source");
                }
                if holds_data(&gone)
                    && rest.iter().all(|host| host.get("shard_name") != gone.get("shard_name"))
                {
                    return refuse("the last host cannot be deleted");
                }
            }
        }
        "StartFailover" => {
            cluster.slot(HOSTS).items_mut().iter_mut().for_each(|host| host.set("role", "REPLICA"));
            host_named(&mut cluster, request.get("host_name"))?.set("role", "MASTER");
        }
        "EnableSharding" if is_sharded => return refuse("sharding is already enabled"),
        "EnableSharding" => {
            for role in
                ["mongocfg", "mongos", "mongoinfra"].into_iter().filter(|role| !request.get(role).is_null())
            {
                cluster.slot(SPEC).slot("mongodb").set(role, request.get(role));
            }
            add(store, service, &mut cluster, specs)?;
        }
        "AddShard" if !is_sharded => return refuse("sharding must be enabled first"),
        "AddShard" if has_shard(shard) => return Err(Status::already_exists("the shard already exists")),
        "AddShard" => add(
            store,
            service,
            &mut cluster,
            &specs.map_elements(|spec| spec.clone().with("shard_name", shard)),
        )?,
        "DeleteShard" => {
            remove_item(cluster.slot(HOSTS), "shard", |host| host.get("shard_name") == shard)?;
            if !cluster.get(HOSTS).items().iter().any(holds_data) {
                return refuse("the last shard cannot be deleted");
            }
        }
        _ => {
            return Err(Status::unimplemented(format!(
                "the emulator does not know what {} does",
                method.full_name()
            )));
        }
    }
    Ok(cluster)
}

pub fn add(store: &mut Store, service: &str, cluster: &mut Value, specs: &Value) -> Result<()> {
    for spec in specs.items() {
        check_source(cluster, spec)?;
        let mut host = spec
            .clone()
            .with("name", format!("{}.mdb.yandexcloud.net", store.new_id()))
            .with("health", "ALIVE");
        if service == MONGODB {
            fill(&mut host, "type", "MONGOD");
            if cluster
                .get(SPEC)
                .get("mongodb")
                .get(&host.get("type").text().to_lowercase())
                .get("resources")
                .is_null()
            {
                return refuse(&format!("there are no resources for {} hosts", host.get("type").text()));
            }
            if holds_data(&host) {
                fill(&mut host, "shard_name", FIRST_SHARD);
            }
            for name in PARAMETERS {
                let value = host.remove_at(name);
                set_parameter(&mut host, name, &value);
            }
        } else {
            host.remove_at("config_spec");
        }
        cluster.slot(HOSTS).push(host);
    }
    Ok(())
}

/// Elects a leader wherever there is none, and sets what follows from the hosts.
pub fn settle(service: &str, cluster: &mut Value) {
    let (leader, follower) =
        if service == MONGODB { ("PRIMARY", "SECONDARY") } else { ("MASTER", "REPLICA") };
    let (id, mut hosts) = (cluster.get("id").clone(), cluster.get(HOSTS).items().to_vec());
    for position in 0..hosts.len() {
        let host = &hosts[position];
        let is_peer =
            |other: &&Value| ["type", "shard_name"].iter().all(|field| other.get(field) == host.get(field));
        let is_led = hosts.iter().filter(is_peer).any(|other| other.get("role").text() == leader);
        let leads = host.get("role").text() == leader || !is_led && host.get("replication_source").is_empty();
        hosts[position].set("role", if leads { leader } else { follower });
        hosts[position].set("cluster_id", &id);
    }
    cluster.set("is_ha", hosts.iter().filter(|host| holds_data(host)).count() > 1);
    if !hosts.iter().all(holds_data) {
        cluster.set("sharded", true);
    }
    cluster.set(HOSTS, Value::List(hosts));
}

fn update(service: &str, host: &mut Value, spec: &Value) -> Result<()> {
    if !spec.get("replication_source").is_empty() && host.get("role").text() == "MASTER" {
        return refuse("the master cannot have a replication source");
    }
    for field in spec.get("update_mask").items().iter().map(Value::text) {
        match service == MONGODB && PARAMETERS.contains(&field) {
            true => set_parameter(host, field, spec.get(field)),
            false => host.set(field, spec.get(field)),
        }
    }
    Ok(())
}

fn set_parameter(host: &mut Value, name: &str, value: &Value) {
    let is_usual = value.is_null() && matches!(name, "priority" | "votes");
    host.slot("host_parameters").set(name, if is_usual { 1.into() } else { value.clone() });
}

fn check_source(cluster: &Value, spec: &Value) -> Result<()> {
    let source = spec.get("replication_source");
    match source.is_empty() || cluster.get(HOSTS).items().iter().any(|host| host.get("name") == source) {
        true => Ok(()),
        false => Err(Status::not_found(format!("replication_source: there is no host {source}"))),
    }
}

fn host_named<'a>(cluster: &'a mut Value, name: &Value) -> Result<&'a mut Value> {
    let found = cluster.slot(HOSTS).items_mut().iter_mut().find(|host| host.get("name") == name);
    found.ok_or_else(|| Status::not_found(format!("there is no host {name}")))
}

fn holds_data(host: &Value) -> bool {
    matches!(host.get("type").text(), "" | "MONGOD")
}

fn refuse<T>(reason: &str) -> Result<T> {
    Err(Status::failed_precondition(reason))
}
