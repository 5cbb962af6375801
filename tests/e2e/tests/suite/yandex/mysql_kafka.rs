//! Managed MySQL and Kafka, in the API's own units and spellings.

use provgen_e2e::{Call, Cloud};
use serde_json::{Value, json};

const GIB: i64 = 1 << 30;
const MYSQL: &str = "yandex_mdb_mysql_cluster.it";
const KAFKA: &str = "yandex_mdb_kafka_cluster.it";
const RESOURCES: &str =
    r#"resources {; resource_preset_id = "s2.micro"; disk_type_id = "network-ssd"; disk_size = 16; }"#;
const COMMON: &str = r#"name = "db"; environment = "PRESTABLE"; network_id = "n""#;

/// In the body, `; ` stands for a line break.
fn resource(kind: &str, body: &str) -> String {
    format!("resource \"yandex_mdb_{kind}\" \"it\" {{\n{body}\n}}\n").replace("; ", "\n")
}

#[track_caller]
fn sent<'a>(calls: &'a [Call], method: &str) -> &'a Value {
    &calls.iter().find(|call| call.method == method).expect(method).request
}

#[test]
fn mysql_takes_bytes_and_the_settings_of_its_version() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let all = |version: &str, connections: i64| {
        let cluster = format!(
            r#"{COMMON}; version = "{version}"; {RESOURCES}
            disk_size_autoscaling {{ disk_size_limit = 64 }}
            mysql_config = {{ max_connections = {connections}, sql_mode = "NO_ZERO_DATE,ANSI_QUOTES" }}
            host {{; zone = "ru-central1-a"; name = "a"; }}
            host {{; zone = "ru-central1-b"; replication_source_name = "a"; }}"#
        );
        let child = |kind, body| resource(kind, &format!("cluster_id = {MYSQL}.id; {body}"));
        resource("mysql_cluster", &cluster)
            + &child("mysql_database", r#"name = "shop""#)
            + &child(
                "mysql_backup_retention_policy",
                r#"policy_name = "weekly"; cron = { day_of_week = "1" }"#,
            )
            + &child(
                "mysql_user",
                r#"name = "ann"; password = "a-password"
                permission {; database_name = yandex_mdb_mysql_database.it.name; roles = ["ALL"]; }"#,
            )
    };
    folder.converge(&all("8.0", 100));
    let (calls, id) = (cloud.mutations(), folder.id(MYSQL));
    let spec = &sent(&calls, "ClusterService.Create")["config_spec"];
    assert_eq!(spec["resources"]["disk_size"], 16 * GIB);
    assert_eq!(spec["disk_size_autoscaling"]["disk_size_limit"], 64 * GIB);
    assert_eq!(
        spec["mysql_config_8_0"],
        json!({"max_connections": 100, "sql_mode": ["ANSI_QUOTES", "NO_ZERO_DATE"]})
    );
    let source = &sent(&calls, "ClusterService.UpdateHosts")["update_host_specs"][0]["replication_source"];
    assert_eq!(*source, folder.state(MYSQL)["host"][0]["fqdn"]);
    assert_eq!(
        sent(&calls, "UserService.Create")["user_spec"]["permissions"][0]["roles"],
        json!(["ALL_PRIVILEGES"])
    );
    assert_eq!(folder.id("yandex_mdb_mysql_user.it"), format!("{id}:ann"));
    let policy = folder.state("yandex_mdb_mysql_backup_retention_policy.it");
    assert_eq!(policy["id"], policy["policy_id"]);

    folder.converge(&all("8.4", 200)).says("0 added, 1 changed, 0 destroyed");
    let mask = json!(["config_spec.mysql_config_8_4.max_connections", "config_spec.version"]);
    assert_eq!(sent(&cloud.mutations(), "ClusterService.Update")["update_mask"], mask);
}

#[test]
fn kafka_settings_go_in_the_field_for_the_version() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let all = |version: &str, retention: i64| {
        let cluster = format!(
            r#"{COMMON}; subnet_ids = ["s"]
            config {{; version = "{version}"; zones = ["ru-central1-a"]; rest_api {{ enabled = true }}
            kafka {{; {RESOURCES}; kafka_config {{ log_retention_ms = {retention} }}; }}; }}"#
        );
        let topic = format!(
            r#"cluster_id = {KAFKA}.id; name = "events"; partitions = 4; replication_factor = 1
            topic_config {{; retention_ms = {retention}; min_compaction_lag_ms = 0; }}"#
        );
        resource("kafka_cluster", &cluster) + &resource("kafka_topic", &topic)
    };
    folder.converge(&all("2.8", 1000));
    let calls = cloud.mutations();
    let creation = sent(&calls, "ClusterService.Create");
    let spec = &creation["config_spec"];
    assert_eq!(creation["subnet_id"], json!(["s"]));
    assert_eq!(spec["zone_id"], json!(["ru-central1-a"]));
    assert_eq!(spec["rest_api_config"], json!({"enabled": true}));
    assert_eq!(spec["kafka"]["resources"]["disk_size"], 16 * GIB);
    assert_eq!(spec["kafka"]["kafka_config_2_8"], json!({"log_retention_ms": 1000}));
    let settings = json!({"retention_ms": 1000, "min_compaction_lag_ms": 0});
    assert_eq!(sent(&calls, "TopicService.Create")["topic_spec"]["topic_config_2_8"], settings);

    folder.converge(&all("4.0", 2000)).says("0 added, 2 changed, 0 destroyed");
    let calls = cloud.mutations();
    let mask = json!(["config_spec.kafka.kafka_config_4.log_retention_ms", "config_spec.version"]);
    assert_eq!(sent(&calls, "ClusterService.Update")["update_mask"], mask);
    assert_eq!(
        sent(&calls, "TopicService.Update")["update_mask"],
        json!(["topic_spec.topic_config_4.retention_ms"])
    );
}
