//! Airflow, Metastore, Spark, Trino, GitLab and YDB: what their servers choose, and what they keep secret.

use provgen_emulator::hooks::*;

const AIRFLOW: &str = "yandex.cloud.airflow.v1.ClusterService";
const CATALOGS: &str = "yandex.cloud.trino.v1.CatalogService";
const GITLAB: &str = "yandex.cloud.gitlab.v1.InstanceService";
const METASTORE: &str = "yandex.cloud.metastore.v1.ClusterService";
const SPARK: &str = "yandex.cloud.spark.v1.ClusterService";
const TRINO: &str = "yandex.cloud.trino.v1.ClusterService";
const YDB: &str = "yandex.cloud.ydb.v1.DatabaseService";
const SUBNETS: &str = "yandex.cloud.vpc.v1.SubnetService";
pub const SERVICES: [&str; 7] = [AIRFLOW, CATALOGS, GITLAB, METASTORE, SPARK, TRINO, YDB];

const SECRETS: [&str; 4] = ["aws_access_key", "aws_secret_key", "password", "ssh_key"];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if !matches!(method.name.as_str(), "Create" | "Update") {
        return store.standard(method, request);
    }
    store.standard_then(method, request, |store, object| {
        match method.service.as_str() {
            AIRFLOW => fill_cluster(object, "config.airflow_version", "2.10"),
            SPARK => fill_cluster(object, "config.spark_version", "3.5.7"),
            TRINO => fill_cluster(object, "trino.version", "476"),
            METASTORE => fill_metastore(store, request, object),
            GITLAB => fill(
                object,
                "domain",
                format!("{}.gitlab.yandexcloud.net", request.get("domain_prefix").text()),
            ),
            YDB => fill_database(object),
            _ => {}
        }
        withhold_secrets(object);
        Ok(())
    })
}

fn fill_cluster(cluster: &mut Value, version_field: &str, version: &str) {
    fill(cluster, version_field, version);
    if cluster.at("maintenance_window.weekly_maintenance_window").is_null() {
        cluster.slot("maintenance_window").set("anytime", Value::empty_object());
    }
}

/// Its requests' `config_spec` shows as `cluster_config`.
fn fill_metastore(store: &mut Store, request: &Value, cluster: &mut Value) {
    let paths = match request.get("update_mask").items() {
        [] => vec!["config_spec"],
        mask => mask.iter().map(Value::text).collect(),
    };
    for path in paths {
        if let Some(rest) = path.strip_prefix("config_spec") {
            *cluster.slot_at(&format!("cluster_config{rest}")) = request.at(path).clone();
        }
    }
    let subnet = cluster.gathered("network.subnet_ids.0");
    let network = store.find(SUBNETS, subnet.text()).map(|subnet| subnet.get("network_id").clone());
    fill(cluster, "network_id", network.unwrap_or_default());
    fill(cluster, "endpoint_ip", "10.1.0.100");
    fill_cluster(cluster, "version", "3.1");
}

fn fill_database(database: &mut Value) {
    let path = format!("/ru-central1/{}/{}", database.get("folder_id").text(), database.get("id").text());
    fill(database, "location_id", "ru-central1");
    if database.get("serverless_database").is_null() {
        let host = format!("lb.{}.ydb.mdb.yandexcloud.net", database.get("id").text());
        fill(database, "endpoint", format!("grpcs://{host}:2135/?database={path}"));
    } else {
        fill(database, "endpoint", format!("grpcs://ydb.serverless.yandexcloud.net:2135/?database={path}"));
        fill(database, "document_api_endpoint", format!("https://docapi.serverless.yandexcloud.net{path}"));
        fill(database, "serverless_database.storage_size_limit", 50_i64 << 30);
    }
}

fn withhold_secrets(value: &mut Value) {
    if let Value::Map(members) = value {
        members.retain(|name, _| !SECRETS.contains(&name.as_str()));
        let messages =
            members.iter_mut().filter(|(name, _)| *name != "labels" && !name.ends_with("properties"));
        messages.for_each(|(_, member)| withhold_secrets(member));
    }
}
