//! Managed ClickHouse, Greenplum and OpenSearch, and Data Proc.

use provgen_e2e::{Call, Cloud};
use serde_json::json;

const GIB: i64 = 1 << 30;
const PLACE: &str = r#"name = "it"; environment = "PRESTABLE"; network_id = "n""#;
const DISK: &str = r#"resource_preset_id = "s2.micro"; disk_type_id = "network-ssd""#;

/// In the body, `; ` stands for a line break.
fn resource(kind: &str, body: &str) -> String {
    format!("resource \"yandex_{kind}\" \"it\" {{\n{body}\n}}\n").replace("; ", "\n")
}

fn names(calls: &[Call]) -> Vec<&str> {
    calls.iter().map(|call| call.name.as_str()).collect()
}

#[test]
fn a_greenplum_cluster_expands_by_the_difference() {
    let cluster = |hosts: i64| {
        let body = format!(
            r#"{PLACE}; version = "6.28"; zone = "ru-central1-a"; subnet_id = "s"; assign_public_ip = false
            master_host_count = 2; segment_host_count = {hosts}; segment_in_host = 1
            user_name = "admin"; user_password = "a-long-password"
            master_subcluster {{; resources {{; {DISK}; disk_size = 24; }}; }}
            segment_subcluster {{; resources {{; {DISK}; disk_size = 48; }}; }}
            greenplum_config = {{ max_connections = 395, log_statement = 2 }}
            pooler_config {{; pooling_mode = "TRANSACTION"; pool_size = 10; }}
            background_activities {{; analyze_and_vacuum {{ start_time = "03:30" }}; query_killer_idle {{ max_age = 60 }}; }}"#
        );
        resource("mdb_greenplum_cluster", &body)
    };
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&cluster(2));
    let sent = cloud.mutations().remove(0).request;
    assert_eq!(sent["master_config"]["resources"]["disk_size"], 24 * GIB);
    assert_eq!(sent["segment_config"]["resources"]["disk_size"], 48 * GIB);
    assert_eq!(sent["config_spec"]["dbms_config"], json!({"max_connections": 395, "log_statement": "DDL"}));
    assert_eq!(sent["config_spec"]["pool"], json!({"mode": "TRANSACTION", "size": 10}));
    let activities = &sent["config_spec"]["background_activities"];
    assert_eq!(activities["analyze_and_vacuum"]["start"], json!({"hours": 3, "minutes": 30}));
    assert_eq!(activities["query_killer_scripts"]["idle"]["max_age"], 60);

    folder.converge(&cluster(6));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["Expand"]);
    assert_eq!(calls[0].request["segment_host_count"], 4);
}

#[test]
fn a_restored_greenplum_cluster_then_gets_its_settings() {
    let body = format!(
        r#"{PLACE}; user_name = "admin"; user_password = "a-long-password"
        config = {{ zone_id = "ru-central1-a", backup_window_start = "10:15PM" }}
        master_config = {{ resources = {{; {DISK}; disk_size = 24; }} }}
        cluster_config = {{ pool = {{ size = 10 }} }}
        restore = {{ backup_id = "b", time = "2026-01-02T15:04:05" }}"#
    );
    let cloud = Cloud::start(&[]);
    cloud.terraform().converge(&resource("mdb_greenplum_cluster_v2", &body));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["Restore", "Update"]);
    assert_eq!(calls[0].request["time"], "2026-01-02T15:04:05Z");
    assert_eq!(calls[0].request["master_resources"]["disk_size"], 24 * GIB);
    assert_eq!(calls[0].request["config"]["backup_window_start"], json!({"hours": 22, "minutes": 15}));
    assert_eq!(calls[1].request["config_spec"]["pool"]["size"], 10);
}

#[test]
fn opensearch_groups_take_bytes_or_gib() {
    let group = |name: &str, size: &str, more: &str| {
        format!(
            r#"node_groups {{; name = "{name}"; hosts_count = 1; zone_ids = ["ru-central1-a"]; roles = ["data", "manager"]
            resources {{; {DISK}; {size}; }}; {more}; }}"#
        )
    };
    let cluster = |groups: &str| {
        let config =
            format!(r#"config {{; admin_password = "a-long-password"; opensearch {{; {groups}; }}; }}"#);
        resource("mdb_opensearch_cluster", &format!("{PLACE}; {config}"))
    };
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&cluster(&group("hot", "disk_size = 10737418240", "")));
    let sent = &cloud.mutations()[0].request["config_spec"]["opensearch_spec"]["node_groups"][0];
    assert_eq!(sent["resources"]["disk_size"], 10 * GIB);
    assert_eq!(sent["roles"], json!(["DATA", "MANAGER"]));

    let cold = group("cold", "disk_size_gb = 30", "disk_size_autoscaling = { disk_size_gb_limit = 64 }");
    folder.converge(&cluster(&format!("{}; {cold}", group("hot", "disk_size_gb = 20", ""))));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["AddOpenSearchNodeGroup", "UpdateOpenSearchNodeGroup"]);
    assert_eq!(calls[0].request["node_group_spec"]["disk_size_autoscaling"]["disk_size_limit"], 64 * GIB);
    assert_eq!(calls[1].request["update_mask"], json!(["resources.disk_size"]));
    assert_eq!(calls[1].request["node_group_spec"]["resources"]["disk_size"], 20 * GIB);
}

#[test]
fn a_data_proc_cluster_trades_one_subcluster_for_another() {
    let subcluster = |name: &str, role: &str, more: &str| {
        format!(
            r#"subcluster_spec {{; name = "{name}"; role = "{role}"; subnet_id = "s"; hosts_count = 1
            resources {{; resource_preset_id = "s2.small"; disk_size = 20; }}; {more}; }}"#
        )
    };
    let cluster = |other: &str| {
        let config = format!("cluster_config {{; {}; {other}; }}", subcluster("main", "MASTERNODE", ""));
        resource("dataproc_cluster", &format!(r#"name = "jobs"; service_account_id = "a"; {config}"#))
    };
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&cluster(&subcluster("data", "DATANODE", "")));
    assert_eq!(
        cloud.mutations()[0].request["config_spec"]["subclusters_spec"][0]["resources"],
        json!({"resource_preset_id": "s2.small", "disk_type_id": "network-hdd", "disk_size": 20 * GIB})
    );

    let scaling =
        "autoscaling_config {; max_hosts_count = 5; warmup_duration = 90; decommission_timeout = 30; }";
    folder.converge(&cluster(&subcluster("compute", "COMPUTENODE", scaling))).says("0 destroyed");
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["Create", "Delete"]);
    assert_eq!(calls[0].request["autoscaling_config"]["warmup_duration"], "90s");
    assert_eq!(calls[0].request["autoscaling_config"]["decommission_timeout"], 30);
}

#[test]
fn clickhouse_shards_and_coordinators_follow_the_hosts() {
    let host =
        |kind: &str, more: &str| format!(r#"host {{; type = "{kind}"; zone = "ru-central1-a"; {more}; }}"#);
    let cluster = |more: &str| {
        let resources = format!("clickhouse {{; resources {{; {DISK}; disk_size = 16; }}; }}");
        let user = r#"cluster_id = yandex_mdb_clickhouse_cluster.it.id; name = "ann"; password = "a-long-password"
            settings {; quota_mode = "keyed_by_ip"; read_overflow_mode = "break"; }"#;
        resource(
            "mdb_clickhouse_cluster",
            &format!("{PLACE}; {resources}; {}; {more}", host("CLICKHOUSE", "")),
        ) + &resource("mdb_clickhouse_user", user)
    };
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&cluster(""));
    let calls = cloud.mutations();
    assert_eq!(calls[0].request["config_spec"]["clickhouse"]["resources"]["disk_size"], 16 * GIB);
    assert_eq!(
        calls[1].request["user_spec"]["settings"],
        json!({"quota_mode": "QUOTA_MODE_KEYED_BY_IP", "read_overflow_mode": "OVERFLOW_MODE_BREAK"})
    );

    let coordinator =
        format!("zookeeper {{; resources {{; {DISK}; disk_size = 10; }}; }}; {}", host("ZOOKEEPER", ""));
    let shard =
        r#"shard {; name = "two"; weight = 50; }; shard_group {; name = "all"; shard_names = ["two"]; }"#;
    let hosts = format!("{}; {}", host("CLICKHOUSE", ""), host("CLICKHOUSE", r#"shard_name = "two""#));
    folder.converge(&cluster(&format!("{coordinator}; {hosts}; {shard}"))).says("0 destroyed");
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["AddZookeeper", "AddShards", "AddHosts", "CreateShardGroup"]);
    assert_eq!(calls[0].request["resources"]["disk_size"], 10 * GIB);
    assert_eq!(calls[1].request["shard_specs"][0]["config_spec"]["clickhouse"]["weight"], 50);
    assert_eq!(calls[2].request["copy_schema"], true);

    folder.converge(&cluster(&coordinator));
    assert_eq!(names(&cloud.mutations()), ["DeleteShardGroup", "DeleteHosts", "DeleteShards"]);
}

#[test]
fn clickhouse_moves_to_keeper_only_if_allowed() {
    let cluster = |kind: &str, more: &str| {
        let body = format!(
            r#"{PLACE}; {more}
            hosts = {{; a = {{ type = "CLICKHOUSE", zone = "ru-central1-a" }}; b = {{ type = "{kind}", zone = "ru-central1-a" }}; }}
            clickhouse = {{ disk_size_autoscaling = {{ disk_size_limit = 64 }} }}
            external_dictionary = {{ cities = {{
              layout = {{ type = "FLAT" }}
              lifetime = {{ range = {{ min = 10, max = 20 }} }}
              structure = {{ id = {{ name = "id" }}, attributes = [{{ name = "city", type = "String" }}] }}
              source = {{ http_source = {{ url = "https://example.com/cities", format = "CSV" }} }}
            }} }}"#
        );
        resource("mdb_clickhouse_cluster_v2", &body)
    };
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&cluster("ZOOKEEPER", ""));
    let calls = cloud.mutations();
    assert_eq!(
        calls[0].request["config_spec"]["clickhouse"]["disk_size_autoscaling"]["disk_size_limit"],
        64 * GIB
    );
    let dictionary = &calls[1].request["external_dictionary"];
    assert_eq!(dictionary["lifetime_range"], json!({"min": 10, "max": 20}));
    assert_eq!(dictionary["http_source"]["format"], "CSV");

    folder.write(&cluster("KEEPER", ""));
    folder.run("apply -auto-approve").exits(1).says("allow_degradation_to_read_only");
    folder.converge(&cluster("KEEPER", "allow_degradation_to_read_only = true"));
    assert_eq!(names(&cloud.mutations()), ["MigrateToKeeper"]);
}
