//! Managed MySQL and Kafka, and the clusters whose hosts are a map, in the API's own units and spellings.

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
                connection_limits {; max_questions_per_hour = -1; max_user_connections = 5; }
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
    let limits = &sent(&calls, "UserService.Create")["user_spec"]["connection_limits"];
    assert_eq!(*limits, json!({"max_user_connections": 5}));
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

#[test]
fn a_map_of_hosts_changes_only_the_hosts_that_differ() {
    let both = [
        ("mysql_cluster_v2", format!(r#"version = "8.0"; {RESOURCES}"#)),
        ("postgresql_cluster_v2", format!(r#"config {{; version = "16"; {RESOURCES}; }}"#)),
    ];
    for (kind, config) in both {
        let cloud = Cloud::start(&[]);
        let folder = cloud.terraform();
        let address = format!("yandex_mdb_{kind}.it");
        let cluster = |hosts: &str| resource(kind, &format!("{COMMON}; {config}; hosts = {{; {hosts}; }}"));
        let two = |first: &str, zone: &str| {
            cluster(&format!(
                r#"{first} = {{ zone = "ru-central1-a" }}
                replica = {{ zone = "{zone}", replication_source_name = "{first}" }}"#
            ))
        };
        folder.converge(&two("main", "ru-central1-b"));
        let (calls, hosts) = (cloud.mutations(), folder.state(&address)["hosts"].clone());
        let creation = sent(&calls, "ClusterService.Create");
        assert_eq!(creation["config_spec"]["resources"]["disk_size"], 16 * GIB);
        assert_eq!(creation["host_specs"][1]["zone_id"], "ru-central1-b");
        assert_eq!(hosts["replica"]["replication_source"], hosts["main"]["fqdn"]);

        // A key is only a label.
        folder.converge(&two("first", "ru-central1-b"));
        assert!(cloud.mutations().is_empty());
        assert_eq!(folder.state(&address)["hosts"]["first"]["fqdn"], hosts["main"]["fqdn"]);

        folder.converge(&two("first", "ru-central1-d"));
        let calls = cloud.mutations();
        assert_eq!(
            calls.iter().map(|call| call.name.as_str()).collect::<Vec<_>>(),
            ["AddHosts", "DeleteHosts"]
        );
        assert_eq!(calls[0].request["host_specs"][0]["replication_source"], hosts["main"]["fqdn"]);
        assert_eq!(calls[1].request["host_names"], json!([hosts["replica"]["fqdn"]]));
    }
}
