//! The data platform, GitLab, YDB, Redis and sharded PostgreSQL: each unit and respelling as the server gets it.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

const GIB: i64 = 1 << 30;

/// In the body, `; ` stands for a line break.
fn resource(kind: &str, body: &str) -> String {
    format!("resource \"yandex_{kind}\" \"it\" {{\n{body}\n}}\n").replace("; ", "\n")
}

/// The name and the request of each change since the last look.
fn changes(cloud: &Cloud) -> (Vec<String>, Vec<Value>) {
    cloud.mutations().into_iter().map(|call| (call.name, call.request)).unzip()
}

#[test]
fn gitlab_and_ydb_take_bytes_and_bare_names() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let gitlab = |domain: &str| {
        let body = format!(
            r#"name = "git"; resource_preset_id = "s2.micro"; disk_size = 30; admin_login = "ann"; subnet_id = "s"
            admin_email = "ann@example.com"; backup_retain_period_days = 7; domain = "{domain}.gitlab.yandexcloud.net""#
        );
        resource("gitlab_instance", &body)
    };
    folder.converge(&gitlab("first"));
    let (_, sent) = changes(&cloud);
    assert_eq!((&sent[0]["disk_size"], &sent[0]["domain_prefix"]), (&json!(30 * GIB), &json!("first")));
    folder.plan(&gitlab("second")).says("will be refused");

    let folder = cloud.terraform();
    let serverless = |body: &str| resource("ydb_database_serverless", &format!(r#"name = "db"; {body}"#));
    folder.converge(&serverless(""));
    assert_eq!(changes(&cloud).1[0]["serverless_database"], json!({}));
    let state = folder.state("yandex_ydb_database_serverless.it");
    assert_eq!(state["ydb_api_endpoint"], "ydb.serverless.yandexcloud.net:2135");
    assert_eq!(state["tls_enabled"], true);
    assert!(state["database_path"].as_str().unwrap().starts_with("/ru-central1/"));
    folder.converge(&serverless("serverless_database { storage_size_limit = 5 }"));
    let (_, sent) = changes(&cloud);
    assert_eq!(sent[0]["update_mask"], json!(["serverless_database"]));
    assert_eq!(sent[0]["serverless_database"]["storage_size_limit"], 5 * GIB);

    let body = r#"name = "big"; network_id = "n"; subnet_ids = ["s"]; resource_preset_id = "medium"
        scale_policy {; fixed_scale { size = 1 }; }; location {; region { id = "ru-central1" }; }
        storage_config {; group_count = 2; storage_type_id = "ssd"; }"#;
    cloud.terraform().converge(&resource("ydb_database_dedicated", body));
    let (_, sent) = changes(&cloud);
    assert_eq!(sent[0]["regional_database"], json!({"region_id": "ru-central1"}));
    assert_eq!(
        sent[0]["storage_config"]["storage_options"],
        json!([{"group_count": 2, "storage_type_id": "ssd"}])
    );
}

#[test]
fn trino_is_spread_over_three_resources() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let cluster = |workers: u8| {
        let body = format!(
            r#"name = "sql"; service_account_id = "a"; subnet_ids = ["s"]; private_access = true
            maintenance_window = {{ type = "ANYTIME" }}
            coordinator = {{ resource_preset_id = "c4-m16" }}
            worker = {{ resource_preset_id = "c8-m32", fixed_scale = {{ count = {workers} }} }}
            resource_groups_json = jsonencode({{
              rootGroups = [{{ name = "all", maxQueued = 9, hardConcurrencyLimit = 3, schedulingPolicy = "weighted_fair" }}]
              selectors = [{{ group = "all", userGroup = "staff", queryType = "SELECT" }}]
            }})"#
        );
        resource("trino_cluster", &body)
    };
    let catalog = r#"cluster_id = yandex_trino_cluster.it.id; name = "lake"
        iceberg = { file_system = { s3 = {} }, metastore = { uri = "thrift://lake:9083", protocol = "rest" } }"#;
    let catalog = resource("trino_catalog", catalog);
    let rules = r#"cluster_id = yandex_trino_cluster.it.id
        tables = [{ catalog = { ids = [yandex_trino_catalog.it.id] }, table = { names = ["t"] }, privileges = ["SELECT"] }]"#;
    let rules = resource("trino_access_control", rules);
    folder.converge(&format!("{}{catalog}{rules}", cluster(1)));
    let (_, sent) = changes(&cloud);
    assert_eq!(sent[0]["maintenance_window"], json!({"anytime": {}}));
    assert_eq!(sent[0]["network"]["private_access"], json!({"enabled": true}));
    let groups = &sent[0]["trino"]["resource_management"]["resource_groups"];
    assert_eq!(groups["root_groups"][0]["scheduling_policy"], "WEIGHTED_FAIR");
    assert_eq!(groups["selectors"][0]["user_group"], "staff");
    assert_eq!(
        sent[1]["catalog"]["connector"]["iceberg"]["metastore"]["hive"]["protocol"],
        json!({"rest": {}})
    );
    assert_eq!(sent[2]["update_mask"], json!(["trino.access_control"]));
    assert_eq!(sent[2]["trino"]["access_control"]["tables"][0]["table"], json!({"names": {"any": ["t"]}}));

    folder.converge(&format!("{}{catalog}{rules}", cluster(2)));
    assert_eq!(changes(&cloud).1[0]["update_mask"], json!(["trino.worker_config"]));
    folder.converge(&format!("{}{catalog}", cluster(2)));
    let (_, sent) = changes(&cloud);
    assert_eq!(sent[0]["update_mask"], json!(["trino.access_control"]));
    assert!(sent[0]["trino"]["access_control"].is_null());
}

#[test]
fn redis_shards_follow_the_hosts() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let cluster = |password: &str, shards: &[&str]| {
        let host = |shard| format!(r#"host {{; zone = "ru-central1-a"; shard_name = "{shard}"; }}; "#);
        let body = format!(
            r#"name = "cache"; environment = "PRESTABLE"; network_id = "n"; sharded = {}; {}
            resources {{; resource_preset_id = "hm1.nano"; disk_size = 16; }}
            config {{; version = "7.2-valkey"; password = "{password}"; client_output_buffer_limit_normal = "3 2 1"
              backup_window_start {{ hours = 4 }}; }}"#,
            shards != ["a"],
            shards.iter().map(host).collect::<String>(),
        );
        resource("mdb_redis_cluster", &body)
    };
    folder.converge(&cluster("first-password", &["a"]));
    let (_, sent) = changes(&cloud);
    let spec = &sent[0]["config_spec"];
    assert_eq!((&spec["version"], &spec["backup_window_start"]["hours"]), (&json!("7.2-valkey"), &json!(4)));
    assert_eq!(spec["resources"]["disk_size"], 16 * GIB);
    let limit = json!({"hard_limit": 3, "soft_limit": 2, "soft_seconds": 1});
    assert_eq!(spec["redis"]["client_output_buffer_limit_normal"], limit);
    assert_eq!(sent[0]["host_specs"][0]["replica_priority"], 100);

    folder.converge(&cluster("second-password", &["a", "a", "b", "b"]));
    let (names, sent) = changes(&cloud);
    assert_eq!(names, ["EnableSharding", "Update", "AddHosts", "AddShard", "Rebalance"]);
    assert_eq!(sent[1]["update_mask"], json!(["config_spec.redis.password"]));
    folder.converge(&cluster("second-password", &["b"]));
    let (mut names, _) = changes(&cloud);
    names.sort();
    assert_eq!(names, ["DeleteHosts", "DeleteShard"]);
}

#[test]
fn a_new_type_of_host_makes_a_subcluster() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let resources =
        r#"resources = { resource_preset_id = "s2.micro", disk_type_id = "network-ssd", disk_size = 32 }"#;
    let cluster = |role: &str, host: &str| {
        let body = format!(
            r#"name = "db"; environment = "PRESTABLE"; network_id = "n"
            config = {{ sharded_postgresql_config = {{
              common = {{ console_password = "unused", log_level = "INFO" }}; balancer = {{}}
              router = {{ {resources}, config = {{ show_notice_messages = false }} }}; {role}
            }} }}
            hosts = {{; r = {{ zone = "ru-central1-a", type = "ROUTER" }}; {host}; }}"#
        );
        let shard = r#"cluster_id = yandex_mdb_sharded_postgresql_cluster.it.id; name = "one"
            shard_spec = { mdb_postgresql = "data" }"#;
        resource("mdb_sharded_postgresql_cluster", &body) + &resource("mdb_sharded_postgresql_shard", shard)
    };
    folder.converge(&cluster("", ""));
    let (_, sent) = changes(&cloud);
    let spec = &sent[0]["config_spec"]["spqr_spec"];
    assert_eq!(
        (&spec["log_level"], &spec["router"]["resources"]["disk_size"]),
        (&json!("INFO"), &json!(32 * GIB))
    );
    assert_eq!(spec["router"]["config"], json!({"show_notice_messages": false}));
    assert_eq!(sent[1]["shard_spec"], json!({"shard_name": "one", "mdb_postgresql": {"cluster_id": "data"}}));

    let host = |label| format!(r#"{label} = {{ zone = "ru-central1-b", type = "COORDINATOR" }}; "#);
    let role = format!("coordinator = {{ {resources} }}");
    folder.converge(&cluster(&role, &(host("c") + &host("d"))));
    assert_eq!(changes(&cloud).0, ["AddSubcluster", "AddHosts"]);
    folder.converge(&cluster(&role, &(host("e") + &host("d"))));
    assert!(cloud.mutations().is_empty());
}

#[test]
fn airflow_options_are_named_with_their_sections() {
    let cloud = Cloud::start(&[]);
    let body = r#"name = "flow"; service_account_id = "a"; subnet_ids = ["s"]; admin_password = "Long-password1"
        code_sync = { s3 = { bucket = "dags" } }; airflow_config = { core = { parallelism = "8" } }
        webserver = { count = 1, resource_preset_id = "c1-m4" }; scheduler = { count = 1, resource_preset_id = "c1-m4" }
        worker = { min_count = 0, max_count = 2, resource_preset_id = "c1-m4" }"#;
    cloud.terraform().converge(&resource("airflow_cluster", body));
    assert_eq!(changes(&cloud).1[0]["config"]["airflow"]["config"], json!({"core.parallelism": "8"}));
}
