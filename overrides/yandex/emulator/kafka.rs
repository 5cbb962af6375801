//! A Kafka cluster, whose hosts follow from its zones and its count of brokers.

use provgen_emulator::hooks::*;

use super::cluster_hosts::HOSTS;
use super::clusters::SPEC;

pub const CLUSTERS: &str = "yandex.cloud.mdb.kafka.v1.ClusterService";

/// Shows the cluster's spec, and gives it the brokers that this asks for.
pub fn settle(store: &mut Store, cluster: &mut Value) -> Result<()> {
    fill(cluster.slot(SPEC), "brokers_count", 1);
    let (id, spec) = (cluster.get("id").clone(), cluster.get(SPEC).clone());
    let version = spec.get("version").text();
    check_settings(spec.get("kafka"), "kafka_config", version)?;
    let mut hosts = Vec::new();
    for (position, zone) in spec.get("zone_id").items().iter().enumerate() {
        for broker in 0..spec.get("brokers_count").integer().unwrap_or_default().min(100) {
            hosts.push(Value::object([
                ("name", format!("{}-{position}-{broker}.mdb.yandexcloud.net", id.text()).into()),
                ("cluster_id", id.clone()),
                ("zone_id", zone.clone()),
                ("role", "KAFKA".into()),
                ("health", "ALIVE".into()),
                ("assign_public_ip", spec.get("assign_public_ip").is_true().into()),
            ]));
        }
    }
    cluster.set("is_ha", hosts.len() > 1);
    cluster.set(HOSTS, Value::List(hosts));
    cluster.set("config", spec.clone().with("patch_version", format!("{version}.1")));
    upgrade_topics(store, &id, &field_for("topic_config", version));
    Ok(())
}

pub fn check_topic(cluster: &Value, spec: &Value) -> Result<()> {
    check_settings(spec, "topic_config", cluster.get(SPEC).get("version").text())
}

pub fn field_for(settings: &str, version: &str) -> String {
    let major = version.split('.').next().unwrap_or_default();
    format!("{settings}_{}", if major == "2" { "2_8" } else { major })
}

fn check_settings(holder: &Value, settings: &str, version: &str) -> Result<()> {
    let right = field_for(settings, version);
    match holder.entries().find(|(name, _)| name.starts_with(settings) && **name != right) {
        Some((name, _)) => Err(Status::invalid_argument(format!("{name} is not for version {version}"))),
        None => Ok(()),
    }
}

/// A topic shows its settings under its cluster's version.
fn upgrade_topics(store: &mut Store, cluster_id: &Value, field: &str) {
    const TOPICS: &str = "yandex.cloud.mdb.kafka.v1.TopicService";
    let topics: Vec<Value> =
        store.all(TOPICS).filter(|topic| topic.get("cluster_id") == cluster_id).cloned().collect();
    for topic in topics {
        let members = topic.entries().map(|(name, value)| {
            (if name.starts_with("topic_config") { field } else { name }, value.clone())
        });
        store.insert(
            TOPICS,
            &format!("{}:{}", cluster_id.text(), topic.get("name").text()),
            Value::object(members),
        );
    }
}
