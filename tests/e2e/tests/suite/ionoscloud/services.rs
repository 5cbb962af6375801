//! Access, networking, Kubernetes and the managed services.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use crate::import;

const DATACENTER: &str =
    "resource \"ionoscloud_datacenter\" \"it\" {\n  name = \"main\"\n  location = \"de/fra\"\n}\n";
const IN_DATACENTER: &str = "datacenter_id = ionoscloud_datacenter.it.id";

fn ionos() -> Cloud {
    Cloud::of("ionoscloud", &[])
}

/// A resource named `it`. In the body, `; ` stands for a line break, and `<<` and `>>` enclose a block.
fn resource(kind: &str, body: &str) -> String {
    let body = body.replace(" << ", " {\n").replace(" >>", "\n}");
    crate::resource(kind, &body).replace("yandex_", "ionoscloud_")
}

fn data(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

/// The writes since the last look, each with its method's own name.
struct Writes(Vec<(String, Value)>);

impl Writes {
    fn of(cloud: &Cloud) -> Self {
        let own = |method: &str| method.rsplit('.').next().unwrap().to_owned();
        Self(cloud.mutations().into_iter().map(|call| (own(&call.method), call.request)).collect())
    }

    fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    #[track_caller]
    fn request(&self, method: &str) -> &Value {
        &self.0.iter().find(|(name, _)| name == method).unwrap_or_else(|| panic!("no call of {method}")).1
    }

    #[track_caller]
    fn properties(&self, method: &str) -> &Value {
        &self.request(method)["properties"]
    }
}

fn user(more: &str) -> String {
    let names = r#"first_name = "Ada"; last_name = "Lovelace"; email = "Ada@example.com""#;
    resource("user", &format!("{names}; {more}"))
}

#[test]
fn a_group_adds_and_removes_its_users_and_shares_a_data_center() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let share =
        "group_id = ionoscloud_group.it.id; resource_id = ionoscloud_datacenter.it.id; edit_privilege = true";
    let group = |members: &str| {
        let body = format!(r#"name = "ops"; create_datacenter = true; manage_dbaas = true; {members}"#);
        user(r#"password = "Correct-horse-1""#)
            + &resource("group", &body)
            + DATACENTER
            + &resource("share", share)
    };
    folder.converge(&group("user_ids = [ionoscloud_user.it.id]"));
    let (writes, user_id) = (Writes::of(&cloud), folder.id("ionoscloud_user.it"));
    assert_eq!(
        *writes.properties("UmGroupsPost"),
        json!({ "name": "ops", "createDataCenter": true, "manageDBaaS": true })
    );
    assert_eq!(writes.properties("UmUsersPost")["firstname"], "Ada");
    assert_eq!(writes.properties("UmUsersPost")["lastname"], "Lovelace");
    assert_eq!(writes.request("UmGroupsUsersPost")["id"], user_id);
    assert_eq!(folder.id("ionoscloud_share.it"), folder.id("ionoscloud_datacenter.it"));
    assert_eq!(folder.state("ionoscloud_group.it")["users"][0]["first_name"], "Ada");

    folder.converge(&group("user_id = ionoscloud_user.it.id"));
    assert!(cloud.mutations().is_empty());
    folder.converge(&group(""));
    assert_eq!(Writes::of(&cloud).names(), ["UmGroupsUsersDelete"]);
    assert_eq!(folder.state("ionoscloud_group.it")["users"], json!([]));
    folder.plan(&group(r#"user_id = "a"; user_ids = ["b"]"#)).exits(1).says("not both");
}

#[test]
fn a_user_joins_groups_and_a_password_is_sent_only_when_it_changes() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let config = |more: &str| resource("group", r#"name = "ops""#) + &user(more);
    let by_email = data("user", r#"email = "ada@example.com"; depends_on = [ionoscloud_user.it]"#);
    folder.converge(
        &(config(r#"password = "Correct-horse-1"; group_ids = [ionoscloud_group.it.id]"#) + &by_email),
    );
    let group = folder.id("ionoscloud_group.it");
    assert_eq!(Writes::of(&cloud).request("UmGroupsUsersPost")["groupId"], group);
    assert_eq!(folder.state("data.ionoscloud_user.it")["groups"], json!([{ "id": group, "name": "ops" }]));

    folder.converge(&config(r#"password = "Correct-horse-1"; administrator = true; group_ids = []"#));
    let writes = Writes::of(&cloud);
    assert_eq!(writes.names(), ["UmUsersPut", "UmGroupsUsersDelete"]);
    assert_eq!(writes.properties("UmUsersPut")["password"], Value::Null);
    folder.converge(&config(r#"password = "Battery-staple-2"; administrator = true"#));
    assert_eq!(Writes::of(&cloud).properties("UmUsersPut")["password"], "Battery-staple-2");
}

#[test]
fn a_flow_log_is_renamed_remade_and_removed_while_its_balancer_stays() {
    for (kind, calls) in [
        ("networkloadbalancer", "DatacentersNetworkloadbalancersFlowlogs"),
        ("application_loadbalancer", "DatacentersApplicationloadbalancersFlowlogs"),
    ] {
        let cloud = ionos();
        let folder = cloud.terraform();
        let balancer = |log: &str| {
            let body = format!(r#"{IN_DATACENTER}; name = "web"; listener_lan = 1; target_lan = 2; {log}"#);
            DATACENTER.to_owned() + &resource(kind, &body)
        };
        let logged = |name: &str, action: &str| {
            balancer(&format!(
                r#"flowlog << name = "{name}"; action = "{action}"; direction = "INGRESS"; bucket = "logs" >>"#
            ))
        };
        let [post, patch, delete] = ["Post", "Patch", "Delete"].map(|verb| format!("{calls}{verb}"));
        folder.converge(&logged("first", "all"));
        assert_eq!(
            *Writes::of(&cloud).properties(&post),
            json!({ "name": "first", "action": "ALL", "direction": "INGRESS", "bucket": "logs" })
        );
        folder.converge(&logged("second", "all"));
        assert_eq!(Writes::of(&cloud).names(), [&patch]);
        folder.converge(&logged("second", "REJECTED"));
        assert_eq!(Writes::of(&cloud).names(), [&delete, &post]);
        folder.converge(&balancer(""));
        assert_eq!(Writes::of(&cloud).names(), [&delete]);
    }
}

#[test]
fn what_the_server_adds_to_targets_and_gateway_addresses_is_no_change() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let balancer = format!(r#"{IN_DATACENTER}; name = "web"; listener_lan = 1; target_lan = 2"#);
    let gateway = format!(
        r#"{IN_DATACENTER}; name = "out"; public_ips = ["203.0.113.10"]; lans << id = 1; gateway_ips = ["10.11.2.5"] >>"#
    );
    let in_balancer =
        format!(r#"{IN_DATACENTER}; networkloadbalancer_id = ionoscloud_networkloadbalancer.it.id"#);
    let config = |check: &str| {
        let rule = format!(
            r#"{in_balancer}; name = "web"; algorithm = "RANDOM"; protocol = "TCP"
            listener_ip = "203.0.113.20"; listener_port = 80
            targets << ip = "10.0.0.2"; port = 80; weight = 1 >>
            targets << ip = "10.0.0.3"; port = 80; weight = 1; {check} >>"#
        );
        let lookup = format!("{in_balancer}; id = ionoscloud_networkloadbalancer_forwardingrule.it.id");
        DATACENTER.to_owned()
            + &resource("natgateway", &gateway)
            + &resource("networkloadbalancer", &balancer)
            + &resource("networkloadbalancer_forwardingrule", &rule)
            + &data("networkloadbalancer_forwardingrule", &lookup)
    };
    folder.converge(&config("health_check << check_interval = 1000 >>"));
    let found = folder.state("data.ionoscloud_networkloadbalancer_forwardingrule.it");
    assert!(
        found["targets"].as_array().unwrap().iter().all(|target| target["health_check"][0]["check"] == true)
    );
    assert!(
        !folder
            .state("ionoscloud_networkloadbalancer_forwardingrule.it")
            .to_string()
            .contains(r#""check":false"#)
    );
    cloud.calls();
    folder.converge(&config("health_check << check = false >>"));
    let targets = cloud.mutations()[0].request["targets"].to_string();
    assert!(targets.contains(r#""healthCheck":{"check":false}"#), "{targets}");
    folder.converge(&config(""));
    assert_eq!(cloud.mutations().len(), 1);
}

#[test]
fn a_load_balancer_attaches_only_the_nics_that_change() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let nic = |number: u8| format!("3f1c9a52-7b0e-4d68-9a41-5c2e8d7b6f1{number}");
    let balancer = |nics: [u8; 2]| {
        let body = format!(r#"{IN_DATACENTER}; name = "web"; nic_ids = {}"#, json!(nics.map(nic)));
        DATACENTER.to_owned() + &resource("loadbalancer", &body)
    };
    folder.converge(&balancer([1, 2]));
    cloud.calls();
    folder.converge(&balancer([2, 3]));
    let writes = Writes::of(&cloud);
    assert_eq!(writes.0.len(), 2);
    assert_eq!(writes.request("DatacentersLoadbalancersBalancednicsDelete")["nicId"], nic(1));
    assert_eq!(writes.request("DatacentersLoadbalancersBalancednicsPost")["id"], nic(3));
}

#[test]
fn a_cluster_keeps_its_patch_and_is_replaced_only_if_allowed() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let cluster = |version: &str, more: &str| {
        let window = r#"maintenance_window << day_of_the_week = "Monday"; time = "09:00:00" >>"#;
        resource("k8s_cluster", &format!(r#"name = "main"; k8s_version = "{version}"; {window}; {more}"#))
    };
    folder.converge(&cluster("1.31.2", ""));
    let id = folder.id("ionoscloud_k8s_cluster.it");
    cloud.calls();
    folder.converge(&cluster("1.31.5", ""));
    assert_eq!(Writes::of(&cloud).properties("K8sPut")["k8sVersion"], "1.31.5");
    folder.plan(&cluster("1.31.2", "")).exits(0);
    folder.apply(&cluster("1.31.5", "public = false")).exits(1).says("allow_replace");
    assert!(cloud.mutations().is_empty());
    folder.converge(&cluster("1.31.5", "public = false; allow_replace = true"));
    assert_ne!(folder.id("ionoscloud_k8s_cluster.it"), id);
}

#[test]
fn only_a_lookup_of_a_cluster_fetches_its_kubeconfig() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let cluster = resource("k8s_cluster", r#"name = "main""#);
    folder.converge(&cluster);
    assert!(cloud.calls().iter().all(|call| !call.method.contains("Kubeconfig")));
    let id = folder.id("ionoscloud_k8s_cluster.it");
    let token = format!("token-{id}");
    folder.converge(&(cluster + &data("k8s_cluster", r#"name = "main""#))).never_says(&token);
    let found = folder.state("data.ionoscloud_k8s_cluster.it");
    assert_eq!(found["server"], format!("https://{id}.k8s.example"));
    assert_eq!(found["ca_crt"], "emulated");
    assert_eq!(found["user_tokens"], json!({ "cluster-admin": token }));
    assert_eq!(found["config"][0]["users"][0]["user"]["token"], token);
    assert_eq!(found["config"][0]["clusters"][0]["cluster"]["certificate_authority_data"], "emulated");
    assert_eq!(found["config"][0]["current_context"], "cluster-admin@main");
}

#[test]
fn a_registry_token_keeps_and_saves_the_password_that_is_shown_once() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let registry = r#"name = "shop"; location = "de/fra"; features << vulnerability_scanning = false >>"#;
    let config = |status: &str| {
        let token = format!(
            r#"registry_id = ionoscloud_container_registry.it.id; name = "ci"; status = "{status}"
            expiry_date = "2040-01-13 16:27:42Z"; save_password_to_file = "password.txt""#
        );
        resource("container_registry", registry) + &resource("container_registry_token", &token)
    };
    let applied = folder.converge(&config("enabled"));
    let writes = Writes::of(&cloud);
    assert_eq!(
        writes.properties("RegistriesPost")["features"],
        json!({ "vulnerabilityScanning": { "enabled": false } })
    );
    assert_eq!(writes.properties("RegistriesTokensPost")["expiryDate"], "2040-01-13T16:27:42Z");
    let saved = std::fs::read_to_string(folder.path().join("password.txt")).unwrap();
    assert!(!saved.is_empty());
    applied.never_says(&saved);
    folder.converge(&config("disabled"));
    assert_eq!(folder.state("ionoscloud_container_registry_token.it")["credentials"][0]["password"], saved);
}

#[test]
fn an_auto_scaling_group_is_awaited_and_adopted_with_what_is_never_returned() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let group = |datacenter: &str| {
        let body = format!(
            r#"{datacenter}; name = "web"; min_replica_count = 1; max_replica_count = 2
            policy << metric = "INSTANCE_CPU_UTILIZATION_AVERAGE"; unit = "TOTAL"; range = "5m"
              scale_in_threshold = 33; scale_out_threshold = 77
              scale_in_action << amount = 1; amount_type = "ABSOLUTE"; delete_volumes = false
                termination_policy_type = "RANDOM" >>
              scale_out_action << amount = 1; amount_type = "ABSOLUTE" >> >>
            replica_configuration << availability_zone = "AUTO"; cores = 2; ram = 2048
              nic << name = "public"; lan = 1; firewall_rule << protocol = "ICMP"; icmp_type = 0 >> >>
              volume << name = "system"; type = "HDD"; size = 10; boot_order = "AUTO"; image_alias = "ubuntu:latest"
                image_password = "Correct1horse"; backup_unit_id = "5d7f3a10-2c4e-4b86-9f01-7a3b6c8d9e20" >> >>"#
        );
        resource("autoscaling_group", &body)
    };
    folder.converge(&(DATACENTER.to_owned() + &group(IN_DATACENTER))).never_says("Correct1horse");
    let (calls, datacenter) = (cloud.calls(), folder.id("ionoscloud_datacenter.it"));
    assert_eq!(calls.iter().filter(|call| call.method.ends_with("ActionsGet")).count(), 2);
    let sent = &calls.iter().find(|call| call.method.ends_with("GroupsPost")).unwrap().request["properties"];
    let replica = &sent["replicaConfiguration"];
    assert_eq!(sent["datacenter"], json!({ "id": datacenter }));
    assert_eq!(sent["policy"]["scaleInAction"]["terminationPolicy"], "RANDOM");
    assert_eq!(replica["nics"][0]["firewallRules"], json!([{ "protocol": "ICMP", "icmpType": 0 }]));
    assert_eq!(replica["volumes"][0]["backupunitId"], "5d7f3a10-2c4e-4b86-9f01-7a3b6c8d9e20");

    let adopted = import("ionoscloud_autoscaling_group.it", &folder.id("ionoscloud_autoscaling_group.it"));
    cloud.terraform().converge(&(group(&format!(r#"datacenter_id = "{datacenter}""#)) + &adopted));
    assert!(cloud.mutations().is_empty());
}

#[test]
fn renamed_arguments_and_derived_outputs_agree_with_the_server() {
    let cloud = ionos();
    let folder = cloud.terraform();
    let mongo = format!(
        r#"display_name = "shop"; mongodb_version = "7.0"; instances = 1; location = "de/fra"
        template_id = data.ionoscloud_mongo_template.it.id
        connections << {IN_DATACENTER}; lan_id = "1"; cidr_list = ["192.168.1.108/24"] >>"#
    );
    let config = [
        DATACENTER.to_owned(),
        data("mongo_template", r#"name = "MongoDB Playground""#),
        data("pg_versions", ""),
        resource("mongo_cluster", &mongo),
        resource(
            "mongo_user",
            r#"cluster_id = ionoscloud_mongo_cluster.it.id; username = "app"; password = "Correct1horse""#,
        ),
        resource("backup_unit", r#"name = "nightly"; email = "ada@example.com"; password = "Correct1horse""#),
        resource("dns_zone", r#"name = "example.com""#),
        resource(
            "dns_record",
            r#"zone_id = ionoscloud_dns_zone.it.id; name = "www"; type = "A"; content = "203.0.113.10""#,
        ),
    ];
    folder.converge(&config.concat());
    let writes = Writes::of(&cloud);
    assert_eq!(writes.properties("ClustersPost")["mongoDBVersion"], "7.0");
    assert_eq!(writes.properties("ClustersPost")["templateID"], "33457e53-1f8b-4ed2-8a12-2d42355aa759");
    assert_eq!(writes.properties("ClustersUsersPost")["username"], "app");
    assert_eq!(writes.properties("ZonesPost")["zoneName"], "example.com");
    assert_eq!(folder.state("ionoscloud_dns_record.it")["fqdn"], "www.example.com");
    assert_eq!(folder.state("ionoscloud_backup_unit.it")["login"], "31000001-nightly");
    assert_eq!(
        folder.state("data.ionoscloud_pg_versions.it")["postgres_versions"],
        json!(["14", "15", "16"])
    );
}
