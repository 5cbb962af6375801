//! Managed databases, Redis and Kubernetes: what goes on the wire, and in which order.

use provgen_e2e::{Cloud, Scripted};
use serde_json::{Value, json};

use crate::import;

const NETWORK: &str = "00000000-aaaa-4000-8000-000000000001";
const OTHER_NETWORK: &str = "00000000-aaaa-4000-8000-000000000002";
const INSTANCE: &str = "scaleway_rdb_instance.it";

fn resource(kind: &str, body: &str) -> String {
    crate::resource(kind, body).replace("yandex_", "scaleway_")
}

fn instance(body: &str) -> String {
    resource("rdb_instance", &format!(r#"name = "db"; engine = "PostgreSQL-16"; {body}"#))
}

fn cluster(body: &str) -> String {
    resource(
        "k8s_cluster",
        &format!(r#"name = "k"; cni = "cilium"; delete_additional_resources = true; {body}"#),
    )
}

/// Each mutating call since the last look, without the fields that only pick its object.
fn sent(cloud: &Cloud) -> Value {
    let calls = cloud.mutations().into_iter().map(|mut call| {
        let picking =
            ["region", "zone", "instance_id", "cluster_id", "pool_id", "read_replica_id", "endpoint_id"];
        call.request.as_object_mut().unwrap().retain(|field, _| !picking.contains(&field.as_str()));
        json!({ call.method.rsplit('.').next().unwrap(): call.request })
    });
    calls.collect()
}

#[test]
fn an_instance_is_upgraded_one_step_at_a_time_and_never_loses_its_data() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.converge(&instance(
        r#"node_type = "DB-DEV-S"; user_name = "admin"; password = "first"; backup_schedule_frequency = 12; init_settings = { a = "1" }; settings = { work_mem = "8" }"#,
    ));
    let calls = sent(&cloud);
    assert_eq!(calls[0]["CreateInstance"]["init_settings"], json!([{ "name": "a", "value": "1" }]));
    assert_eq!(calls[1], json!({ "UpdateInstance": { "backup_schedule_frequency": 12 } }));
    assert_eq!(
        calls[2],
        json!({ "SetInstanceSettings": { "settings": [{ "name": "work_mem", "value": "8" }] } })
    );
    let state = folder.state(INSTANCE);
    assert!(state["certificate"].as_str().unwrap().starts_with("-----BEGIN"));
    assert_eq!(state["endpoint_port"], 5432);

    let grown = instance(
        r#"node_type = "db-dev-m"; user_name = "admin"; password = "second"; backup_schedule_frequency = 12; init_settings = { a = "1" }; settings = { work_mem = "8" }; volume_type = "sbs_5k"; volume_size_in_gb = 20; is_ha_cluster = true; encryption_at_rest = true; disable_backup = true"#,
    );
    folder.converge(&grown);
    assert_eq!(
        sent(&cloud),
        json!([
            { "UpgradeInstance": { "volume_type": "sbs_5k" } },
            { "UpgradeInstance": { "volume_size": 20_000_000_000_i64 } },
            { "UpgradeInstance": { "node_type": "db-dev-m" } },
            { "UpgradeInstance": { "enable_ha": true } },
            { "UpgradeInstance": { "enable_encryption": true } },
            { "UpdateInstance": { "is_backup_schedule_disabled": true } },
            { "UpdateUser": { "name": "admin", "password": "second" } },
        ])
    );
    folder.apply(&grown.replace("= 20", "= 10")).exits(1).says("A volume cannot shrink");
    folder.apply(&grown.replace("SQL-16", "SQL-17")).exits(1).says("import the new instance");
    folder.apply(&grown.replace("at_rest = true", "at_rest = false")).exits(1).says("cannot be turned off");
    assert_eq!(sent(&cloud), json!([]));
}

#[test]
fn an_instance_moves_between_networks_and_gains_and_loses_its_public_endpoint() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |private: &str, public: &str| {
        instance(&format!(r#"node_type = "db-dev-s"; private_network {{; {private}; }}; {public}"#))
    };
    folder.converge(&config(&format!(r#"pn_id = "fr-par/{NETWORK}"; ip_net = "10.0.0.9/24""#), ""));
    assert_eq!(
        sent(&cloud)[0]["CreateInstance"]["init_endpoints"],
        json!([{ "private_network": { "private_network_id": NETWORK, "service_ip": "10.0.0.9/24" } }])
    );
    assert_eq!(folder.state(INSTANCE)["private_network"][0]["ip"], "10.0.0.9");

    let moved = format!(r#"pn_id = "{OTHER_NETWORK}"; enable_ipam = true"#);
    folder.converge(&config(&moved, "load_balancer {}"));
    assert_eq!(
        sent(&cloud),
        json!([
            { "DeleteEndpoint": {} },
            { "CreateEndpoint": { "endpoint_spec": { "private_network": { "private_network_id": OTHER_NETWORK, "ipam_config": {} } } } },
            { "CreateEndpoint": { "endpoint_spec": { "load_balancer": {} } } },
        ])
    );
    let state = folder.state(INSTANCE);
    assert_eq!(state["private_ip"][0]["address"], state["private_network"][0]["ip"]);
    assert_eq!(state["load_balancer"][0]["port"], 5432);

    folder.converge(&config(&moved, ""));
    assert_eq!(sent(&cloud), json!([{ "DeleteEndpoint": {} }]));
    assert_eq!(folder.state(INSTANCE)["endpoint_ip"], "");
    folder.plan(&config(&moved.replace("true", "false"), "")).exits(1).says("Set either `ip_net`");
}

#[test]
fn an_imported_instance_with_two_administrators_is_not_replaced() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = instance(r#"node_type = "db-dev-s"; user_name = "zoe"; password = "first""#);
    let user = r#"instance_id = scaleway_rdb_instance.it.id; name = "abe"; password = "x"; is_admin = true"#;
    folder.converge(&(config.clone() + &resource("rdb_user", user)));
    sent(&cloud);
    cloud.terraform().converge(&(config + &import(INSTANCE, &folder.id(INSTANCE))));
    assert_eq!(sent(&cloud), json!([]));
}

#[test]
fn a_restored_snapshot_gets_the_arguments_that_a_restore_does_not_take() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let sized = r#"node_type = "db-dev-s"; volume_type = "sbs_5k""#;
    let source = instance(&format!("{sized}; volume_size_in_gb = 10"))
        + &resource("rdb_snapshot", r#"instance_id = scaleway_rdb_instance.it.id; name = "s""#);
    folder.converge(&source);
    sent(&cloud);
    let copy = format!(
        r#"{sized}; name = "copy"; snapshot_id = scaleway_rdb_snapshot.it.id; volume_size_in_gb = 15; tags = ["a"]; private_network {{; pn_id = "{NETWORK}"; }}"#
    );
    folder.converge(&(source + &resource("rdb_instance", &copy).replace("\"it\"", "\"copy\"")));
    let calls = sent(&cloud);
    assert_eq!(calls[0]["CreateInstanceFromSnapshot"]["instance_name"], "copy");
    assert_eq!(calls[1], json!({ "UpgradeInstance": { "volume_size": 15_000_000_000_i64 } }));
    assert_eq!(calls[2], json!({ "UpdateInstance": { "tags": ["a"] } }));
    let state = folder.state("scaleway_rdb_instance.copy");
    assert_eq!((&state["engine"], &state["endpoint_ip"]), (&json!("PostgreSQL-16"), &json!("")));
}

#[test]
fn rules_grants_and_replica_endpoints_are_taken_back() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let child = |kind: &str, body: &str| resource(kind, &format!("instance_id = {INSTANCE}.id; {body}"));
    let base = instance(r#"node_type = "db-dev-s""#)
        + &child("rdb_database", r#"name = "shop""#)
        + &child("rdb_user", r#"name = "abe"; password = "x""#);
    let rules = child("rdb_acl", r#"acl_rules { ip = "192.0.2.7" }"#);
    let grant = child(
        "rdb_privilege",
        r#"database_name = scaleway_rdb_database.it.name; user_name = scaleway_rdb_user.it.name; permission = "all""#,
    );
    folder.converge(&format!("{base}{rules}{grant}"));
    assert_eq!(folder.id("scaleway_rdb_privilege.it"), folder.id(INSTANCE) + "/shop/abe");
    assert_eq!(folder.state("scaleway_rdb_database.it")["size"], "7713583");
    sent(&cloud);
    folder.converge(&format!("{base}{grant}"));
    assert_eq!(sent(&cloud), json!([{ "DeleteInstanceAclRules": { "acl_rule_ips": ["192.0.2.7/32"] } }]));
    folder.converge(&base);
    assert_eq!(sent(&cloud)[0]["SetPrivilege"]["permission"], "none");

    folder.converge(&(base.clone() + &child("rdb_read_replica", "direct_access {}")));
    assert_eq!(sent(&cloud)[0]["CreateReadReplica"]["endpoint_spec"], json!([{ "direct_access": {} }]));
    let private =
        format!(r#"private_network {{; private_network_id = "{NETWORK}"; service_ip = "10.0.0.9/24"; }}"#);
    folder.converge(&(base + &child("rdb_read_replica", &private)));
    let spec = json!([{ "private_network": { "private_network_id": NETWORK, "service_ip": "10.0.0.9/24" } }]);
    assert_eq!(
        sent(&cloud),
        json!([{ "DeleteEndpoint": {} }, { "CreateReadReplicaEndpoint": { "endpoint_spec": spec } }])
    );
}

#[test]
fn redis_migrates_step_by_step_and_keeps_ipam_endpoints_as_such() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let redis = |body: &str| {
        resource(
            "redis_cluster",
            &format!(r#"user_name = "me"; password = "a@b/c"; tls_enabled = true; {body}"#),
        )
    };
    folder.converge(&redis(
        r#"version = "7.0.5"; node_type = "RED1-XS"; settings = { a = "1" }; acl { ip = "192.0.2.7" }"#,
    ));
    let made = &sent(&cloud)[0]["CreateCluster"];
    assert_eq!(made["acl_rules"], json!([{ "ip_cidr": "192.0.2.7/32" }]));
    assert_eq!(made["cluster_settings"], json!([{ "name": "a", "value": "1" }]));
    let state = folder.state("scaleway_redis_cluster.it");
    let host = state["public_network"][0]["ips"][0].as_str().unwrap();
    assert_eq!(state["connection_string"], format!("rediss://me:a%40b%2Fc@{host}:6379/0"));

    let private =
        format!(r#"version = "7.2.7"; node_type = "RED1-S"; private_network {{ id = "fr-par/{NETWORK}" }}"#);
    folder.converge(&redis(&private));
    let from_ipam = json!({ "private_network": { "id": NETWORK, "ipam_config": {} } });
    assert_eq!(
        sent(&cloud),
        json!([
            { "SetAclRules": { "acl_rules": [] } },
            { "SetClusterSettings": { "settings": [] } },
            { "MigrateCluster": { "version": "7.2.7" } },
            { "MigrateCluster": { "node_type": "RED1-S" } },
            { "SetEndpoints": { "endpoints": [from_ipam] } },
        ])
    );
    assert_eq!(folder.state("scaleway_redis_cluster.it")["private_ips"].as_array().unwrap().len(), 1);
    let both = format!(
        r#"{private}; private_network {{; id = "{OTHER_NETWORK}"; service_ips = ["10.0.0.9/24"]; }}"#
    );
    folder.converge(&redis(&both));
    let calls = sent(&cloud);
    let specs = calls[0]["SetEndpoints"]["endpoints"].as_array().unwrap();
    assert!(specs.len() == 2 && specs.contains(&from_ipam), "{calls}");
    folder.plan(&redis(&format!("{both}; cluster_size = 3"))).exits(2).says("must be replaced");
}

#[test]
fn a_minor_version_stands_for_its_newest_patch() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |version: &str| {
        let window = r#"auto_upgrade {; enable = true; maintenance_window_day = "monday"; maintenance_window_start_hour = 3; }"#;
        cluster(&format!(
            r#"version = "{version}"; {window}; autoscaler_config {{ disable_scale_down = true }}"#
        )) + &resource(
            "k8s_pool",
            r#"cluster_id = scaleway_k8s_cluster.it.id; version = scaleway_k8s_cluster.it.version; node_type = "DEV1-M"; size = 1"#,
        )
    };
    folder.converge(&config("1.34"));
    let made = &sent(&cloud)[0]["CreateCluster"];
    assert_eq!(made["version"], "1.34.6");
    assert_eq!(
        made["auto_upgrade"],
        json!({ "enable": true, "maintenance_window": { "day": "monday", "start_hour": 3 } })
    );
    assert_eq!(made["autoscaler_config"]["scale_down_disabled"], true);
    let state = folder.state("scaleway_k8s_cluster.it");
    assert_eq!(state["kubeconfig"][0]["host"], state["apiserver_url"]);
    assert!(state["kubeconfig"][0]["token"].as_str().unwrap().starts_with("token-of-"));
    assert!(state["wildcard_dns"].as_str().unwrap().starts_with("*."));

    folder.converge(&config("1.35")).never_says("token-of-");
    assert_eq!(sent(&cloud), json!([{ "UpgradeCluster": { "version": "1.35.3", "upgrade_pools": true } }]));
    folder.apply(&config("1.99")).exits(1).says("1.99 is not on offer");
    folder.plan(&config("1.35.3")).exits(1).says("Write `1.35`");
    folder.write(&config("1.35")).run("destroy -auto-approve").exits(0);
    assert_eq!(sent(&cloud)[1], json!({ "DeleteCluster": { "with_additional_resources": true } }));
}

#[test]
fn the_autoscaler_owns_the_size_of_its_pool() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |body: &str| {
        let pool = r#"cluster_id = scaleway_k8s_cluster.it.id; node_type = "DEV1-M"; root_volume_size_in_gb = 40; max_size = 5"#;
        cluster(&format!(r#"version = "1.35.3"; private_network_id = "{NETWORK}""#))
            + &resource("k8s_pool", &format!("{pool}; {body}"))
    };
    folder.converge(&config("size = 2; autoscaling = true"));
    let made = &sent(&cloud)[1]["CreatePool"];
    assert_eq!((&made["root_volume_size"], &made["min_size"]), (&json!(40_000_000_000_i64), &json!(1)));
    folder.converge(&config("size = 3; autoscaling = true"));
    assert_eq!(sent(&cloud), json!([]));
    assert_eq!(folder.state("scaleway_k8s_pool.it")["current_size"], 2);
    folder.converge(&config("size = 3"));
    assert_eq!(sent(&cloud), json!([{ "UpdatePool": { "autoscaling": false, "size": 3 } }]));
    assert!(folder.state("scaleway_k8s_pool.it")["nodes"][2]["private_ips"][0]["address"].is_string());
}

#[test]
fn a_cluster_is_closed_only_on_request_and_opens_again_without_its_rules() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let base = cluster(r#"version = "1.35.3""#);
    let config = |body: &str| {
        base.clone() + &resource("k8s_acl", &format!("cluster_id = scaleway_k8s_cluster.it.id; {body}"))
    };
    folder.plan(&config("")).exits(1).says("no_ip_allowed = true");
    folder.converge(&config(r#"acl_rules {; ip = "192.0.2.7"; scaleway_ranges = false; }"#));
    assert_eq!(sent(&cloud)[1], json!({ "SetClusterAclRules": { "acls": [{ "ip": "192.0.2.7/32" }] } }));
    folder.converge(&config("no_ip_allowed = true"));
    assert_eq!(sent(&cloud), json!([{ "SetClusterAclRules": { "acls": [] } }]));
    folder.converge(&base);
    assert_eq!(
        sent(&cloud)[0]["SetClusterAclRules"]["acls"],
        json!([{ "ip": "0.0.0.0/0" }, { "scaleway_ranges": true }])
    );
}

/// Images are pushed, not made through the API, so the emulator has none.
#[test]
fn an_image_and_its_tag_are_found_by_name_and_by_id() {
    let server = Scripted::answering(&[
        (
            "GET /registry/v1/regions/fr-par/images/i2/tags",
            "200 OK",
            r#"{"total_count": 2, "tags": [{"id": "t1", "name": "v10"}, {"id": "t2", "name": "v1", "digest": "sha256:1"}]}"#,
        ),
        (
            "GET /registry/v1/regions/fr-par/images",
            "200 OK",
            r#"{"total_count": 2, "images": [{"id": "i1", "name": "webs"}, {"id": "i2", "name": "web"}]}"#,
        ),
    ]);
    let cloud = Cloud::of("scaleway", &[]);
    let config = r#"
data "scaleway_registry_image" "named" { name = "web" }
data "scaleway_registry_image" "again" { image_id = data.scaleway_registry_image.named.id }
data "scaleway_registry_image_tag" "it" {
  image_id = data.scaleway_registry_image.again.id
  name     = "v1"
}
output "found" { value = "${data.scaleway_registry_image_tag.it.id} ${data.scaleway_registry_image_tag.it.digest}" }
"#;
    cloud.terraform().with("SCW_API_URL", &server.address).apply(config).exits(0).says("fr-par/t2 sha256:1");
}

#[test]
fn a_version_is_found_as_the_latest_or_by_its_minor() {
    let cloud = Cloud::of("scaleway", &[]);
    let config = r#"
data "scaleway_k8s_version" "latest" { name = "latest" }
data "scaleway_k8s_version" "minor" { name = "1.35" }
output "found" { value = "${data.scaleway_k8s_version.latest.name} ${data.scaleway_k8s_version.minor.name}" }
"#;
    cloud.terraform().apply(config).exits(0).says("1.36.1 1.35.3");
}
