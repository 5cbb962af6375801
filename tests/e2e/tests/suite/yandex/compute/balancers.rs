//! Network load balancers and their target groups.

use provgen_e2e::{Cloud, Folder};
use serde_json::{Value, json};

use super::{assert_adopts, last_sent, only_update};
use crate::resource;

const BALANCER: &str = "yandex_lb_network_load_balancer.it";

fn listener(name: &str, port: u16, address: &str) -> String {
    format!("listener {{; name = \"{name}\"; port = {port}; {address}; }}\n")
}

fn listener_on_server(cloud: &Cloud, folder: &Folder, name: &str) -> Value {
    let request = json!({ "network_load_balancer_id": folder.id(BALANCER) });
    let found = cloud.sdk("loadbalancer.v1.NetworkLoadBalancerService.Get", request);
    found["listeners"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
}

#[test]
fn a_listener_keeps_its_address_when_its_port_changes_and_others_come() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let external = |name, port| listener(name, port, "external_address_spec {}");
    folder.converge(&resource("lb_network_load_balancer", &external("web", 80)));
    let address = listener_on_server(&cloud, &folder, "web")["address"].clone();
    assert_eq!(folder.state(BALANCER)["listener"][0]["external_address_spec"][0]["address"], address);
    cloud.calls();

    let config = resource("lb_network_load_balancer", &(external("web", 8080) + &external("admin", 22)));
    folder.converge(&config);
    assert_eq!(only_update(&cloud)["update_mask"], json!(["listener_specs"]));
    assert_eq!(
        listener_on_server(&cloud, &folder, "web"),
        json!({
            "name": "web", "address": address, "port": "8080", "target_port": "8080",
            "protocol": "TCP", "ip_version": "IPV4",
        })
    );
    assert_adopts(&cloud, &folder, &config);
    let unaddressed = resource("lb_network_load_balancer", &listener("web", 80, ""));
    folder.plan(&unaddressed).exits(1).says("Each needs `external_address_spec`");
}

#[test]
fn an_internal_balancer_checks_its_targets_and_lets_their_group_go() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let targets = resource("lb_target_group", r#"target {; subnet_id = "near"; address = "10.1.0.5"; }"#);
    let attached = r#"attached_target_group {; target_group_id = yandex_lb_target_group.it.id
        healthcheck {; name = "ping"; interval = 5; http_options {; port = 80; path = "/ping"; }; }; }"#;
    let internal = listener("dns", 53, r#"protocol = "udp"; internal_address_spec { subnet_id = "near" }"#);
    let balancer =
        |body: &str| resource("lb_network_load_balancer", &format!("type = \"internal\"; {internal}{body}"));
    let config = targets.clone() + &balancer(attached);
    folder.converge(&config);
    let sent = last_sent(&cloud);
    assert_eq!((&sent["type"], &sent["listener_specs"][0]["protocol"]), (&json!("INTERNAL"), &json!("UDP")));
    assert_eq!(
        sent["attached_target_groups"][0]["health_checks"],
        json!([{
            "name": "ping", "interval": "5s", "timeout": "1s", "healthy_threshold": 2, "unhealthy_threshold": 2,
            "http_options": { "port": 80, "path": "/ping" },
        }])
    );
    assert_eq!(listener_on_server(&cloud, &folder, "dns")["subnet_id"], "near");
    assert_adopts(&cloud, &folder, &config);

    folder.converge(&(targets + &balancer("")));
    assert_eq!(only_update(&cloud)["update_mask"], json!(["attached_target_groups"]));
    folder.converge(&balancer("")).says("1 destroyed");
}
