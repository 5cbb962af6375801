//! Managed PostgreSQL and MongoDB.

use provgen_e2e::{Call, Cloud};
use serde_json::{Value, json};

const GIB: i64 = 1 << 30;
const POSTGRESQL: &str = "yandex_mdb_postgresql_cluster.it";
const MONGODB: &str = "yandex_mdb_mongodb_cluster.it";
const USER: &str = "yandex_mdb_postgresql_user.it";
const HOST: &str = r#"host { zone = "ru-central1-a" }"#;
const MONGOD: &str = r#"host {; zone_id = "ru-central1-a"; subnet_id = "a"; }"#;

/// In the body, `; ` stands for a line break.
fn resource(kind: &str, body: &str) -> String {
    format!("resource \"yandex_mdb_{kind}\" \"it\" {{\n{body}\n}}\n").replace("; ", "\n")
}

fn postgresql(config: &str, body: &str) -> String {
    let resources = r#"resources {; resource_preset_id = "s2.micro"; disk_size = 16; }"#;
    let config = format!(r#"config {{; version = "16"; {resources}; {config}; }}"#);
    resource(
        "postgresql_cluster",
        &format!(r#"name = "db"; environment = "PRESTABLE"; network_id = "n"; {config}; {body}"#),
    )
}

fn child(kind: &str, body: &str) -> String {
    resource(&format!("postgresql_{kind}"), &format!("cluster_id = {POSTGRESQL}.id; {body}"))
}

fn owner(body: &str) -> String {
    postgresql("", HOST) + &child("user", &format!(r#"name = "ann"; {body}"#))
}

fn mongodb(config: &str, body: &str) -> String {
    let config = format!(r#"cluster_config {{; version = "7.0"; {config}; }}"#);
    resource(
        "mongodb_cluster",
        &format!(r#"name = "db"; environment = "PRESTABLE"; network_id = "n"; {config}; {body}"#),
    )
}

fn resources(block: &str, size: i64) -> String {
    format!(
        r#"{block} {{; resource_preset_id = "s2.micro"; disk_size = {size}; disk_type_id = "network-ssd"; }}"#
    )
}

fn replica_set(size: i64) -> String {
    mongodb("", &format!("{}; {MONGOD}", resources("resources_mongod", size)))
}

/// Calls a method of a cluster, or of what is in it, as another client.
fn ask(cloud: &Cloud, engine: &str, method: &str, cluster: &str, mut request: Value) -> Value {
    request["cluster_id"] = cluster.into();
    cloud.sdk(&format!("mdb.{engine}.v1.{method}"), request)
}

#[track_caller]
fn only_change(cloud: &Cloud, method: &str) -> Value {
    let mut calls = cloud.mutations();
    assert_eq!(calls.iter().map(|call| call.method.as_str()).collect::<Vec<_>>(), [method]);
    calls.remove(0).request
}

fn names(calls: &[Call]) -> Vec<&str> {
    calls.iter().map(|call| call.name.as_str()).collect()
}

fn each(items: &Value, member: &str) -> Vec<Value> {
    items.as_array().into_iter().flatten().map(|item| item[member].clone()).collect()
}

#[test]
fn a_mongodb_disk_is_resized_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&replica_set(16));
    cloud.calls();
    folder.converge(&replica_set(32)).says("0 added, 1 changed, 0 destroyed");
    let sent = only_change(&cloud, "ClusterService.Update");
    assert_eq!(sent["update_mask"], json!(["config_spec.mongodb.mongod.resources.disk_size"]));
    let cluster = ask(&cloud, "mongodb", "ClusterService.Get", &folder.id(MONGODB), json!({}));
    assert_eq!(
        cluster["config"]["mongodb_config"]["mongod"]["resources"]["disk_size"],
        (32 * GIB).to_string()
    );

    // The older block says the same.
    let shared = |size| mongodb("", &format!("{}; {MONGOD}", resources("resources", size)));
    folder.converge(&shared(32));
    assert!(cloud.mutations().is_empty());
    folder.converge(&shared(48));
    let sent = only_change(&cloud, "ClusterService.Update");
    assert_eq!(sent["config_spec"]["mongodb"]["mongod"]["resources"]["disk_size"], 48 * GIB);
}

#[test]
fn a_cluster_is_destroyed_though_its_operation_ends_with_no_response() {
    let cloud = Cloud::start(&["--fault", "empty-response=ClusterService.Delete"]);
    let folder = cloud.terraform();
    folder.converge(&replica_set(16));
    folder.run("destroy -auto-approve").exits(0).says("1 destroyed");
    assert!(folder.instances().is_empty());
    let request = json!({"folder_id": cloud.setting("YC_FOLDER_ID")});
    assert_eq!(cloud.sdk("mdb.mongodb.v1.ClusterService.List", request), json!({}));
}

#[test]
fn mongodb_shards_and_settings_follow_the_hosts() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&replica_set(16));
    let (id, first) = (folder.id(MONGODB), folder.state(MONGODB)["host"][0]["name"].clone());
    cloud.calls();

    let host = |more: &str| MONGOD.replace("; }", &format!("; {more}; }}"));
    let sharded = |hosts: &str| {
        let sizes =
            format!("{}; {}", resources("resources_mongod", 16), resources("resources_mongoinfra", 10));
        mongodb(
            "mongos { chunk_size = 64 }",
            &format!("{sizes}; {}; {MONGOD}; {hosts}", host(r#"type = "mongoinfra""#)),
        )
    };
    folder.converge(&sharded(&host(r#"shard_name = "second""#))).says("0 destroyed");
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["EnableSharding", "Update", "AddShard"]);
    assert_eq!(calls[0].request["mongoinfra"]["resources"]["disk_size"], 10 * GIB);
    assert_eq!(
        calls[1].request["update_mask"],
        json!(["config_spec.mongodb.mongoinfra.config_mongos.chunk_size"])
    );
    let state = folder.state(MONGODB);
    assert_eq!((&state["sharded"], &state["host"][1]["name"]), (&json!(true), &first));

    let hidden = |priority| {
        host(&format!(r#"shard_name = "rs01"; host_parameters {{; hidden = true; priority = {priority}; }}"#))
    };
    folder.converge(&sharded(&hidden("0")));
    assert_eq!(cloud.mutating_methods(), ["ClusterService.AddHosts", "ClusterService.DeleteShard"]);
    folder.converge(&sharded(&hidden("0.5")));
    assert_eq!(
        only_change(&cloud, "ClusterService.UpdateHosts")["update_host_specs"][0]["update_mask"],
        json!(["priority"])
    );
    let hosts = ask(&cloud, "mongodb", "ClusterService.ListHosts", &id, json!({}))["hosts"].take();
    assert_eq!(hosts[0]["host_parameters"], json!({"hidden": true, "priority": 0.5, "votes": "1"}));
    assert_eq!(each(&hosts, "shard_name"), [json!("rs01"), Value::Null, json!("rs01")]);

    folder.apply(&replica_set(16)).exits(1).says("Sharding cannot be turned off");
    assert!(cloud.mutations().is_empty());
}

#[test]
fn mongodb_users_and_databases_change_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |database: &str, password: &str| {
        let permission = format!(r#"permission {{; database_name = "{database}"; roles = ["read"]; }}"#);
        let user = format!(r#"user {{; name = "ann"; password = "{password}"; {permission}; }}"#);
        let database = format!(r#"database {{ name = "{database}" }}"#);
        mongodb("", &format!("{}; {MONGOD}; {user}; {database}", resources("resources_mongod", 16)))
    };
    folder.converge(&config("shop", "first-secret"));
    cloud.calls();
    folder.converge(&config("reports", "second-secret")).never_says("second-secret");
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["Create", "Update", "Delete"]);
    assert_eq!(calls[1].request["update_mask"], json!(["password", "permissions"]));
    let user = ask(&cloud, "mongodb", "UserService.Get", &folder.id(MONGODB), json!({"user_name": "ann"}));
    assert_eq!(user["permissions"], json!([{"database_name": "reports", "roles": ["read"]}]));
}

/// A cluster with a user for each name, who owns a database of that name.
fn with_blocks(users: &str) -> String {
    let user = r#"name = user.value; password = "secret-of-${user.value}"; permission { database_name = user.value }"#;
    let database = r#"name = database.value; owner = database.value; extension { name = "xml2" }"#;
    let dynamic = |block, content| {
        format!(r#"dynamic "{block}" {{; for_each = {users}; content {{; {content}; }}; }}"#)
    };
    postgresql("", &format!("{HOST}; {}; {}", dynamic("user", user), dynamic("database", database)))
}

#[test]
fn declared_users_and_databases_plan_empty_in_any_order_and_after_an_import() {
    let cloud = Cloud::start(&[]);
    let (folder, config) = (cloud.terraform(), with_blocks(r#"["zoe", "ann", "max"]"#));
    folder.converge(&config);
    only_change(&cloud, "ClusterService.Create");
    folder.converge(&with_blocks(r#"["max", "zoe", "ann"]"#));

    let second = cloud.terraform();
    second.write(&config).run(&format!("import {POSTGRESQL} {}", folder.id(POSTGRESQL))).exits(0);
    second.converge(&config).says("0 added").says("0 destroyed").says("is unverified");
    assert!(cloud.mutations().is_empty());
    let listed = ask(&cloud, "postgresql", "DatabaseService.List", &folder.id(POSTGRESQL), json!({}));
    assert_eq!(each(&listed["databases"], "owner"), ["ann", "max", "zoe"]);
}

#[test]
fn declared_users_and_databases_come_and_go_in_the_order_that_the_server_needs() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = with_blocks(r#"["ann", "max"]"#);
    folder.converge(&config);
    cloud.calls();
    let collated = config.replace("owner =", "lc_collate = \"en_US.UTF-8\"\nowner =");
    folder.apply(&collated).exits(1).says("Only a new database");
    folder.converge(&with_blocks(r#"["zoe", "max"]"#));
    assert_eq!(
        cloud.mutating_methods(),
        ["UserService.Create", "DatabaseService.Create", "DatabaseService.Delete", "UserService.Delete"]
    );

    // As when they move to resources of their own.
    folder.converge(&postgresql("", HOST));
    assert!(cloud.mutations().is_empty());
    let listed = ask(&cloud, "postgresql", "DatabaseService.List", &folder.id(POSTGRESQL), json!({}));
    assert_eq!(each(&listed["databases"], "name"), ["max", "zoe"]);
}

#[test]
fn a_database_takes_an_extension_and_a_new_name_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |body: &str| {
        owner(r#"password = "first-secret""#) + &child("database", &format!("owner = {USER}.name; {body}"))
    };
    folder.converge(&config(r#"name = "shop""#));
    cloud.calls();
    folder
        .converge(&config(r#"name = "shop"; extension { name = "xml2" }"#))
        .says("0 added, 1 changed, 0 destroyed");
    assert_eq!(only_change(&cloud, "DatabaseService.Update")["update_mask"], json!(["extensions"]));

    let renamed = config(r#"name = "store"; extension { name = "xml2" }; deletion_protection = true"#);
    folder.converge(&renamed).says("0 added, 1 changed, 0 destroyed");
    let cluster = folder.id(POSTGRESQL);
    assert_eq!(folder.id("yandex_mdb_postgresql_database.it"), format!("{cluster}:store"));
    let database =
        ask(&cloud, "postgresql", "DatabaseService.Get", &cluster, json!({"database_name": "store"}));
    assert_eq!(
        (&database["extensions"], &database["deletion_protection"]),
        (&json!([{"name": "xml2"}]), &json!(true))
    );
}

#[test]
fn a_users_password_limit_and_settings_change_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&owner(r#"password = "first-secret"; settings = { lock_timeout = 5 }"#));
    cloud.calls();
    let settings = r#"{ default_transaction_isolation = "read committed", pool_mode = 2, pgaudit = "{\"log\": [\"WRITE\", \"read\"]}" }"#;
    folder
        .converge(&owner(&format!(r#"password = "second-secret"; conn_limit = 20; settings = {settings}"#)))
        .says("0 added, 1 changed, 0 destroyed")
        .never_says("second-secret");
    assert_eq!(only_change(&cloud, "UserService.Update")["password"], "second-secret");
    let user =
        ask(&cloud, "postgresql", "UserService.Get", &folder.id(POSTGRESQL), json!({"user_name": "ann"}));
    assert_eq!(user["conn_limit"], "20");
    assert_eq!(
        user["settings"],
        json!({
            "default_transaction_isolation": "TRANSACTION_ISOLATION_READ_COMMITTED",
            "log_min_duration_statement": "-1",
            "pool_mode": "TRANSACTION",
            "pgaudit": {"log": ["PG_AUDIT_SETTINGS_LOG_READ", "PG_AUDIT_SETTINGS_LOG_WRITE"]},
        })
    );
}

#[test]
fn an_empty_permission_and_other_mistakes_are_refused_at_plan_time() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let user = |body: &str| owner(&format!(r#"password = "first-secret"; {body}"#));
    let cluster = |body: &str| postgresql("", &format!("{HOST}; {body}"));
    for (config, complaint) in [
        (user("permission {}"), r#""database_name" is required"#),
        (user(r#"permission { database_name = "" }"#), "must not be empty"),
        (
            cluster(
                r#"user {; name = "ann"; password = "first-secret"; permission { database_name = "" }; }"#,
            ),
            "must not be empty",
        ),
        (user(r#"settings = { lock_timeout = "soon" }"#), "`lock_timeout` must be a number"),
        (user(r#"settings = { pgaudit = "read" }"#), "must be JSON"),
        (user(r#"deletion_protection = "yes""#), "`true`, `false` or `unspecified`"),
        (postgresql("postgresql_config = { max_conections = 9 }", HOST), "`max_conections` is no setting"),
        (postgresql(r#"postgresql_config = { wal_level = "all" }"#, HOST), "WAL_LEVEL_REPLICA"),
        (cluster(r#"maintenance_window { type = "WEEKLY" }"#), "needs a `day` and an `hour`"),
        (cluster(r#"host_master_name = "nobody""#), "must be the `name` of a host"),
        (cluster(r#"host {; zone = "z"; name = "a"; replication_source_name = "a"; }"#), "circle"),
        (cluster(r#"restore {; backup_id = "b"; time = "noon"; }"#), "or Unix seconds"),
        (mongodb("", MONGOD), "The MONGOD hosts need this block"),
    ] {
        folder.plan(&config).exits(1).says(complaint);
    }
    assert!(cloud.mutations().is_empty());
}

#[test]
fn twenty_users_and_databases_apply_in_parallel_with_no_conflict() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = postgresql("", HOST)
        + &child("user", r#"count = 20; name = "user${count.index}"; password = "first-secret""#)
        + &child(
            "database",
            &format!(r#"count = 20; name = "db${{count.index}}"; owner = {USER}[count.index].name"#),
        );
    folder.write(&config).run("apply -auto-approve -parallelism=40").exits(0).says("41 added");
    folder.plan(&config).exits(0);
    let calls = cloud.mutations();
    assert!(calls.len() == 41 && calls.iter().all(|call| call.status == "Ok"), "{calls:?}");
    for (method, items) in [("UserService.List", "users"), ("DatabaseService.List", "databases")] {
        let listed = ask(&cloud, "postgresql", method, &folder.id(POSTGRESQL), json!({}));
        assert_eq!(each(&listed[items], "name").len(), 20);
    }
    folder.run("destroy -auto-approve -parallelism=40").exits(0).says("41 destroyed");
}

#[test]
fn an_owner_keeps_its_implied_permission_when_it_gets_another() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(
        &(owner(r#"password = "first-secret""#)
            + &child("database", &format!(r#"name = "shop"; owner = {USER}.name"#))),
    );
    let cluster = folder.id(POSTGRESQL);
    ask(&cloud, "postgresql", "UserService.Create", &cluster, json!({"user_spec": {"name": "max"}}));
    ask(
        &cloud,
        "postgresql",
        "DatabaseService.Create",
        &cluster,
        json!({"database_spec": {"name": "logs", "owner": "max"}}),
    );
    let user = owner(r#"password = "first-secret"; permission { database_name = "logs" }"#);
    folder.converge(&(user + &child("database", &format!(r#"name = "shop"; owner = {USER}.name"#))));
    let user = ask(&cloud, "postgresql", "UserService.Get", &cluster, json!({"user_name": "ann"}));
    assert_eq!(each(&user["permissions"], "database_name"), ["logs", "shop"]);
}

#[test]
fn hosts_show_their_address_and_role_and_keep_them_apart_by_name() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let host =
        |name: &str, more: &str| format!(r#"host {{; zone = "ru-central1-a"; name = "{name}"; {more}; }}"#);
    let (a, b, c) = (host("a", ""), host("b", ""), host("c", r#"replication_source_name = "b""#));
    folder.converge(&postgresql("", &format!("{a}; {b}; {c}")));
    let (id, shown) = (folder.id(POSTGRESQL), folder.state(POSTGRESQL)["host"].take());
    let listed = || ask(&cloud, "postgresql", "ClusterService.ListHosts", &id, json!({}))["hosts"].take();
    let hosts = listed();
    for host in shown.as_array().unwrap() {
        let real = hosts.as_array().unwrap().iter().find(|real| real["name"] == host["fqdn"]).unwrap();
        assert_eq!(host["role"], real["role"]);
        assert_eq!(host["replication_source"], real["replication_source"].as_str().unwrap_or_default());
    }
    assert_eq!(each(&shown, "role").iter().filter(|role| *role == "MASTER").count(), 1);
    assert_eq!(shown[2]["replication_source"], shown[1]["fqdn"]);
    cloud.calls();

    let (b, d) = (host("b", "assign_public_ip = true"), host("d", "").replace("central1-a", "central1-b"));
    folder
        .converge(&postgresql("", &format!(r#"{c}; {d}; {b}; host_master_name = "d""#)))
        .says("0 destroyed");
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["AddHosts", "UpdateHosts", "StartFailover", "DeleteHosts"]);
    assert_eq!(calls[3].request["host_names"], json!([shown[0]["fqdn"]]));
    let now = folder.state(POSTGRESQL)["host"].take();
    assert_eq!((&now[0]["fqdn"], &now[2]["fqdn"]), (&shown[2]["fqdn"], &shown[1]["fqdn"]));
    assert_eq!((&now[1]["role"], &listed()[0]["name"]), (&json!("MASTER"), &now[1]["fqdn"]));
}

#[test]
fn removing_the_first_unnamed_host_deletes_only_that_one() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let [b, d] = ["central1-b", "central1-d"].map(|zone| HOST.replace("central1-a", zone));
    folder.converge(&postgresql("", &format!("{HOST}; {b}; {d}")));
    let before = each(&folder.state(POSTGRESQL)["host"], "fqdn");
    cloud.calls();
    folder.converge(&postgresql("", &format!("{b}; {d}")));
    assert_eq!(only_change(&cloud, "ClusterService.DeleteHosts")["host_names"], json!([before[0]]));
    assert_eq!(each(&folder.state(POSTGRESQL)["host"], "fqdn"), before[1..]);
}

#[test]
fn postgresql_settings_are_typed_on_the_wire_and_follow_an_upgrade() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let libraries = r#"shared_preload_libraries = "SHARED_PRELOAD_LIBRARIES_PG_HINT_PLAN,SHARED_PRELOAD_LIBRARIES_AUTO_EXPLAIN""#;
    let config = |more: &str| {
        let settings =
            format!("postgresql_config = {{ {libraries}, autovacuum_vacuum_scale_factor = 0.34, {more} }}");
        let window = r#"maintenance_window {; type = "WEEKLY"; day = "SAT"; hour = 12; }"#;
        postgresql(
            &format!("{settings}; pooler_config {{ pooler_pool_discard = false }}"),
            &format!("{HOST}; {window}"),
        )
    };
    folder.converge(&config("max_connections = 395, enable_parallel_hash = false"));
    let sent = only_change(&cloud, "ClusterService.Create");
    assert_eq!(sent["maintenance_window"], json!({"weekly_maintenance_window": {"day": "SAT", "hour": 12}}));
    assert_eq!(sent["config_spec"]["resources"]["disk_size"], 16 * GIB);
    assert_eq!(sent["config_spec"]["pooler_config"], json!({"pool_discard": false}));
    assert_eq!(
        sent["config_spec"]["postgresql_config_16"],
        json!({
            "autovacuum_vacuum_scale_factor": 0.34,
            "enable_parallel_hash": false,
            "max_connections": 395,
            "shared_preload_libraries": ["SHARED_PRELOAD_LIBRARIES_AUTO_EXPLAIN", "SHARED_PRELOAD_LIBRARIES_PG_HINT_PLAN"],
        })
    );
    folder.converge(&config("max_connections = 395").replace("\"16\"", "\"17\""));
    assert_eq!(
        only_change(&cloud, "ClusterService.Update")["update_mask"],
        json!(["config_spec.postgresql_config_17.enable_parallel_hash", "config_spec.version"])
    );
}

#[test]
fn a_disk_that_autoscaling_has_grown_is_not_shrunk() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = postgresql("disk_size_autoscaling { disk_size_limit = 64 }", HOST);
    folder.converge(&config);
    let growth = json!({"update_mask": "configSpec.resources.diskSize", "config_spec": {"resources": {"disk_size": 40 * GIB}}});
    ask(&cloud, "postgresql", "ClusterService.Update", &folder.id(POSTGRESQL), growth);
    cloud.calls();
    folder.plan(&config).exits(0);
    folder.converge(&config.replace("disk_size = 16", "disk_size = 20"));
    assert!(cloud.mutations().is_empty());
    folder.converge(&config.replace("disk_size = 16", "disk_size = 48"));
    assert_eq!(
        only_change(&cloud, "ClusterService.Update")["config_spec"]["resources"]["disk_size"],
        48 * GIB
    );
}

#[test]
fn a_cluster_is_restored_from_a_backup() {
    let cloud = Cloud::start(&[]);
    let restore = r#"restore {; backup_id = "backup"; time = "2026-01-02T15:04:05"; }"#;
    let user = r#"user {; name = "ann"; password = "first-secret"; }"#;
    cloud.terraform().converge(&postgresql("", &format!("{HOST}; {restore}; {user}")));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["Restore", "Create"]);
    assert_eq!(
        (&calls[0].request["backup_id"], &calls[0].request["time"]),
        (&json!("backup"), &json!("2026-01-02T15:04:05Z"))
    );

    cloud
        .terraform()
        .converge(&mongodb("", &format!("{}; {MONGOD}; {restore}", resources("resources_mongod", 16))));
    assert_eq!(
        only_change(&cloud, "ClusterService.Restore")["recovery_target_spec"]["timestamp"],
        1_767_366_245
    );
}

#[test]
fn mongoinfra_hosts_have_their_own_resources_and_autoscaling() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |size, limit| {
        let sizes =
            format!("{}; {}", resources("resources_mongod", 16), resources("resources_mongoinfra", size));
        let thresholds = "planned_usage_threshold = 70; emergency_usage_threshold = 90";
        let autoscaling =
            format!("disk_size_autoscaling_mongoinfra {{; disk_size_limit = {limit}; {thresholds}; }}");
        let infra = MONGOD.replace("; }", r#"; type = "MONGOINFRA"; }"#);
        mongodb("", &format!("{sizes}; {autoscaling}; {MONGOD}; {infra}"))
    };
    folder.converge(&config(10, 20));
    folder.converge(&config(12, 30)).says("0 destroyed");
    let cluster = ask(&cloud, "mongodb", "ClusterService.Get", &folder.id(MONGODB), json!({}));
    let infra = &cluster["config"]["mongodb_config"]["mongoinfra"];
    assert_eq!(infra["resources"]["disk_size"], (12 * GIB).to_string());
    assert_eq!(
        infra["disk_size_autoscaling"],
        json!({"disk_size_limit": (30 * GIB).to_string(), "planned_usage_threshold": "70", "emergency_usage_threshold": "90"})
    );
}

#[test]
fn a_declared_database_takes_a_new_owner_and_extension_in_place() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |body: &str| {
        let users =
            ["ann", "max"].map(|name| format!(r#"user {{; name = "{name}"; password = "first-secret"; }}"#));
        let fixed = r#"name = "shop"; lc_collate = "en_US.UTF-8"; lc_type = "ru_RU.UTF-8"; template_db = "template0""#;
        postgresql("", &format!("{HOST}; {}; database {{; {fixed}; {body}; }}", users.join("; ")))
    };
    folder.converge(&config(r#"owner = "ann""#));
    cloud.calls();
    let changed = config(r#"owner = "max"; extension {; name = "xml2"; version = "1.1"; }"#);
    folder.converge(&changed).says("0 destroyed");
    assert_eq!(cloud.mutations()[0].request["update_mask"], json!(["extensions", "owner"]));
    let id = folder.id(POSTGRESQL);
    assert_eq!(
        ask(&cloud, "postgresql", "DatabaseService.Get", &id, json!({"database_name": "shop"})),
        json!({
            "cluster_id": id,
            "name": "shop",
            "owner": "max",
            "lc_collate": "en_US.UTF-8",
            "lc_ctype": "ru_RU.UTF-8",
            "template_db": "template0",
            "extensions": [{"name": "xml2", "version": "1.1"}],
        })
    );
}
