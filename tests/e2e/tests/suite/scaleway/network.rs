//! Networks, addresses, load balancers and DNS: what goes on the wire, and what comes back.

use provgen_e2e::{Call, Cloud};
use serde_json::{Value, json};

use crate::import;

const LB_ID: &str = "lb_id = scaleway_lb.it.id";

fn resource(kind: &str, body: &str) -> String {
    crate::resource(kind, body).replace("yandex_", "scaleway_")
}

fn named(name: &str, kind: &str, body: &str) -> String {
    resource(kind, body).replacen("\"it\"", &format!("\"{name}\""), 1)
}

fn data(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

fn lb(body: &str) -> String {
    resource("lb", &format!(r#"type = "lb-s"; {body}"#))
}

fn backend(body: &str) -> String {
    lb("")
        + &resource(
            "lb_backend",
            &format!(r#"{LB_ID}; forward_protocol = "http"; forward_port = 8080; {body}"#),
        )
}

fn frontend(body: &str) -> String {
    let fixed = "backend_id = scaleway_lb_backend.it.id; inbound_port = 80";
    backend("") + &resource("lb_frontend", &format!("{LB_ID}; {fixed}; {body}"))
}

fn names(calls: &[Call]) -> Vec<&str> {
    calls.iter().map(|call| call.name.as_str()).collect()
}

/// The request of the last call of this name.
#[track_caller]
fn request<'a>(calls: &'a [Call], name: &str) -> &'a Value {
    &calls.iter().rfind(|call| call.name == name).unwrap_or_else(|| panic!("no {name} in {calls:?}")).request
}

#[track_caller]
fn assert_has(actual: &Value, wanted: Value) {
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(actual[field], *value, "{field} of {actual}");
    }
}

fn bare(id: &str) -> &str {
    id.rsplit('/').next().unwrap()
}

#[test]
fn a_network_sends_its_subnets_as_one_list_and_reads_them_apart() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let vpc =
        |routing: bool| resource("vpc", &format!("enable_routing = {routing}; enable_transitivity = true"));
    let network = |ipv4: &str| {
        let subnets =
            format!(r#"ipv4_subnet {{ subnet = "{ipv4}" }}; ipv6_subnets {{ subnet = "fd46:78ab::/64" }}"#);
        let body = format!("vpc_id = scaleway_vpc.it.id; enable_default_route_propagation = true; {subnets}");
        resource("vpc_private_network", &body)
            + &named(
                "plain",
                "vpc_private_network",
                "ipv4_subnet {}; depends_on = [scaleway_vpc_private_network.it]",
            )
    };
    folder.converge(&(vpc(true) + &network("192.168.4.0/22")));
    let calls = cloud.mutations();
    assert_has(&calls[0].request, json!({ "enable_routing": true, "enable_transitivity": true }));
    assert_has(
        &calls[1].request,
        json!({ "subnets": ["192.168.4.0/22", "fd46:78ab::/64"], "default_route_propagation_enabled": true }),
    );
    let state = folder.state("scaleway_vpc_private_network.it");
    assert_has(
        &state["ipv4_subnet"][0],
        json!({ "address": "192.168.4.0", "prefix_length": 22, "subnet_mask": "255.255.252.0" }),
    );
    assert_has(&state["ipv6_subnets"][0], json!({ "address": "fd46:78ab::", "prefix_length": 64 }));
    assert_eq!(
        folder.state("scaleway_vpc_private_network.plain")["ipv4_subnet"][0]["subnet"],
        "172.16.4.0/22"
    );

    folder.plan(&(vpc(true) + &network("192.168.8.0/22"))).exits(2).says("must be replaced");
    folder.plan(&(vpc(true) + &network("fd00::/64"))).exits(1).says("not an IPv4 range");
    folder.apply(&(vpc(false) + &network("192.168.4.0/22"))).exits(1).says("cannot be turned off");
    assert!(cloud.mutations().is_empty());
}

#[test]
fn each_ip_version_has_an_acl_of_its_own() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let acl = |name: &str, is_ipv6: bool, range: &str| {
        let rule = format!(
            r#"rules {{; source = "{range}"; destination = "{range}"; action = "accept"; description = "{name}"; }}"#
        );
        named(
            name,
            "vpc_acl",
            &format!(r#"vpc_id = scaleway_vpc.it.id; is_ipv6 = {is_ipv6}; default_policy = "drop"; {rule}"#),
        )
    };
    let ipv4 = resource("vpc", "") + &acl("four", false, "0.0.0.0/0");
    let found = data(
        "vpc_acl",
        "vpc_id = scaleway_vpc_acl.six.vpc_id; is_ipv6 = true; depends_on = [scaleway_vpc_acl.six]",
    );
    folder.converge(&(ipv4.clone() + &acl("six", true, "::/0") + &found));
    assert_has(
        &folder.state("data.scaleway_vpc_acl.it")["rules"][0],
        json!({ "description": "six", "protocol": "ANY" }),
    );
    cloud.calls();
    folder.converge(&ipv4);
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["SetAcl"]);
    assert_has(&calls[0].request, json!({ "is_ipv6": true, "default_policy": "accept", "rules": [] }));
}

#[test]
fn an_address_moves_between_custom_resources_and_keeps_its_reverse() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |body: &str| {
        let fixed = r#"address = "172.16.0.7/22"; source { private_network_id = scaleway_vpc_private_network.it.id }"#;
        let reverse =
            r#"ipam_ip_id = scaleway_ipam_ip.it.id; address = "172.16.0.7"; hostname = "a.example.com""#;
        resource("vpc_private_network", "")
            + &resource("ipam_ip", &format!("{fixed}; {body}"))
            + &resource("ipam_ip_reverse_dns", reverse)
    };
    let held_by =
        |mac: &str| config(&format!(r#"custom_resource {{ mac_address = "bc:24:11:74:d0:{mac}" }}"#));
    folder.converge(&held_by("5a"));
    let calls = cloud.mutations();
    assert_has(
        request(&calls, "BookIp"),
        json!({ "address": "172.16.0.7", "resource": { "mac_address": "bc:24:11:74:d0:5a" } }),
    );
    let reverses = json!([{ "address": "172.16.0.7", "hostname": "a.example.com" }]);
    assert_eq!(request(&calls, "UpdateIp")["reverses"], reverses);
    assert_eq!(folder.state("scaleway_ipam_ip.it")["address_cidr"], "172.16.0.7/22");
    folder.converge(&held_by("6a"));
    assert_eq!(names(&cloud.mutations()), ["MoveIp"]);
    folder.converge(&config(r#"tags = ["a"]"#));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["UpdateIp", "DetachIp"]);
    assert_eq!(calls[0].request["reverses"], reverses);
    folder.converge(&held_by("5a"));
    assert_eq!(names(&cloud.mutations()), ["UpdateIp", "AttachIp"]);
    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(names(&cloud.mutations()), ["UpdateIp", "DetachIp", "ReleaseIp", "DeletePrivateNetwork"]);
}

#[test]
fn a_load_balancer_grows_in_place_and_releases_only_the_addresses_made_for_it() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let (ipv4, ipv6) = (resource("lb_ip", ""), named("six", "lb_ip", "is_ipv6 = true"));
    folder.converge(&(ipv4.clone() + &lb("ip_ids = [scaleway_lb_ip.it.id]")));
    cloud.calls();
    let both = lb("ip_ids = [scaleway_lb_ip.six.id, scaleway_lb_ip.it.id]").replace("lb-s", "LB-GP-M");
    folder.converge(&(ipv4.clone() + &ipv6 + &both));
    assert_eq!(names(&cloud.mutations()), ["CreateIp", "MigrateLb", "UpdateIp"]);
    assert_eq!(
        folder.state("scaleway_lb.it")["ipv6_address"],
        folder.state("scaleway_lb_ip.six")["ip_address"]
    );

    // An address cannot be taken away, so this is a new load balancer.
    let own = ipv4.clone() + &ipv6;
    folder.converge(&(own.clone() + &lb("ip_ids = [scaleway_lb_ip.it.id]")));
    assert_eq!(names(&cloud.mutations()), ["DeleteLb", "CreateLb"]);
    folder.converge(&(own.clone() + &lb("ip_id = scaleway_lb_ip.it.id; assign_flexible_ipv6 = true")));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["CreateIp", "UpdateIp"]);
    folder.converge(&own);
    let deleted = cloud.mutations();
    assert_eq!(names(&deleted), ["DeleteLb", "ReleaseIp"]);
    assert_eq!(deleted[0].request["release_ip"], false);
    assert_eq!(deleted[1].request["ip_id"], calls[1].request["ip_id"]);

    folder.converge(&(own.clone() + &lb("release_ip = false")));
    folder.converge(&own);
    assert_eq!(names(&cloud.mutations()), ["CreateLb", "DeleteLb"]);
}

#[test]
fn a_load_balancer_attaches_only_the_networks_that_change() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let networks = named("a", "vpc_private_network", "")
        + &named("b", "vpc_private_network", "")
        + &resource("ipam_ip", "source { private_network_id = scaleway_vpc_private_network.a.id }");
    let a = "private_network {; private_network_id = scaleway_vpc_private_network.a.id; ipam_ids = [scaleway_ipam_ip.it.id]; }";
    let b = "private_network { private_network_id = scaleway_vpc_private_network.b.id }";
    let found =
        data("ipam_ip", r#"type = "ipv4"; resource {; id = scaleway_lb.it.id; type = "lb_server"; }"#);
    folder.converge(&(networks.clone() + &lb(a) + &found));
    let ip = folder.state("scaleway_ipam_ip.it");
    assert_eq!(
        request(&cloud.mutations(), "AttachPrivateNetwork")["ipam_ids"],
        json!([bare(ip["id"].as_str().unwrap())])
    );
    assert_eq!(
        folder.state("scaleway_lb.it")["private_ips"],
        json!([{ "id": ip["id"], "address": ip["address"] }])
    );
    assert_eq!(folder.id("data.scaleway_ipam_ip.it"), ip["id"]);
    folder.converge(&(networks.clone() + &lb(&format!("{a}; {b}"))));
    assert_eq!(names(&cloud.mutations()), ["AttachPrivateNetwork"]);
    folder.converge(&(networks.clone() + &lb(b)));
    assert_eq!(names(&cloud.mutations()), ["DetachPrivateNetwork"]);

    let apart = format!(
        "{LB_ID}; private_network_id = scaleway_vpc_private_network.a.id; ipam_ip_ids = [scaleway_ipam_ip.it.id]"
    );
    folder.converge(
        &(networks + &lb("external_private_networks = true") + &resource("lb_private_network", &apart)),
    );
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["AttachPrivateNetwork"]);
    assert_eq!(calls[0].request["ipam_ids"], json!([bare(ip["id"].as_str().unwrap())]));
    let network = folder.id("scaleway_vpc_private_network.a");
    assert_eq!(
        folder.id("scaleway_lb_private_network.it"),
        format!("{}/{}", folder.id("scaleway_lb.it"), bare(&network))
    );
}

#[test]
fn a_backend_has_the_apis_units_and_names_on_the_wire() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let fixed = r#"proxy_protocol = "v2_ssl"; timeout_connect = "2.5s"; timeout_queue = "1m"; health_check_delay = "10s""#;
    folder.converge(&backend(&format!(
        r#"{fixed}; server_ips = ["10.0.0.1"]; health_check_http {{ uri = "/up" }}"#
    )));
    assert_has(
        request(&cloud.mutations(), "CreateBackend"),
        json!({
            "proxy_protocol": "proxy_protocol_v2_ssl", "on_marked_down_action": "on_marked_down_action_none",
            "timeout_connect": 2500, "timeout_server": 300_000, "timeout_tunnel": 900_000, "timeout_queue": "60s",
            "server_ip": ["10.0.0.1"],
            "health_check": {
                "port": 8080, "check_delay": 10_000, "check_timeout": 30_000, "transient_check_delay": "0.5s",
                "check_max_retries": 2, "check_send_proxy": false,
                "http_config": { "uri": "/up", "method": "GET", "code": 200 },
            },
        }),
    );
    folder.converge(&backend(&format!("{fixed}; health_check_tcp {{}}")));
    let calls = cloud.mutations();
    assert_eq!(calls.len(), 2);
    assert_eq!(request(&calls, "SetBackendServers")["server_ip"], json!([]));
    assert_has(
        request(&calls, "UpdateHealthCheck"),
        json!({ "port": 8080, "check_delay": 10_000, "tcp_config": {}, "http_config": null }),
    );
}

#[test]
fn a_frontends_acls_are_numbered_as_written_and_leave_those_of_others_alone() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let acl = |name: &str, condition: &str| {
        format!(r#"acl {{; name = "{name}"; action {{ type = "deny" }}; match {{ {condition} }}; }}"#)
    };
    let (edge, all) = (acl("edge", "ips_edge_services = true"), acl("all", "invert = true"));
    let listed = |calls: &[Call]| -> Value {
        let acls = request(calls, "SetAcls")["acls"].as_array().unwrap();
        acls.iter().map(|acl| json!([acl["index"], acl["name"], acl["match"]["ip_subnet"]])).collect()
    };
    let route = resource(
        "lb_route",
        r#"frontend_id = scaleway_lb_frontend.it.id; backend_id = scaleway_lb_backend.it.id; match_sni = "a.example.com""#,
    );
    folder.converge(&(frontend(&format!(r#"timeout_client = "30s"; {edge}; {all}"#)) + &route));
    let calls = cloud.mutations();
    assert_eq!(request(&calls, "CreateFrontend")["timeout_client"], 30_000);
    assert_eq!(
        request(&calls, "CreateRoute")["match"],
        json!({ "sni": "a.example.com", "match_subdomains": false })
    );
    assert_eq!(listed(&calls), json!([[1, "edge", null], [2, "all", ["0.0.0.0/0"]]]));
    folder.converge(&frontend(&format!("{all}; {edge}")));
    assert_eq!(listed(&cloud.mutations()), json!([[1, "all", ["0.0.0.0/0"]], [2, "edge", null]]));
    folder.converge(&frontend(""));
    assert_eq!(listed(&cloud.mutations()), json!([]));

    let apart = resource(
        "lb_acl",
        r#"frontend_id = scaleway_lb_frontend.it.id; index = 0; action { type = "deny" }; match { invert = true }"#,
    );
    folder.converge(&(frontend("external_acls = true") + &apart));
    folder.converge(&(frontend("external_acls = true; enable_http3 = true") + &apart));
    let calls = cloud.mutations();
    assert_eq!(names(&calls), ["CreateAcl", "UpdateFrontend"]);
    assert_eq!(calls[0].request["match"]["ip_subnet"], json!(["0.0.0.0/0"]));
}

#[test]
fn records_keep_their_spelling_and_an_import_sends_nothing() {
    let cloud = Cloud::of("scaleway", &[]);
    let cases = [
        (
            "mx",
            r#"name = "@"; type = "MX"; priority = 10; data = "mail""#,
            json!({ "name": "", "data": "mail.example.com.", "priority": 10 }),
        ),
        (
            "txt",
            r#"name = "_dmarc.example.com."; type = "TXT"; data = "v=DMARC1""#,
            json!({ "name": "_dmarc", "data": "v=DMARC1" }),
        ),
        (
            "srv",
            r#"name = "_a._tcp"; type = "SRV"; data = "5 443 Box.example.org""#,
            json!({ "data": "5 0 443 box.example.org." }),
        ),
        (
            "geo",
            r#"name = "g"; type = "A"; data = "192.0.2.1"; geo_ip {; matches {; countries = ["FR"]; data = "192.0.2.2"; }; }"#,
            json!({ "geo_ip_config": { "default": "192.0.2.1", "matches": [{ "countries": ["FR"], "data": "192.0.2.2" }] } }),
        ),
        (
            "weighted",
            r#"name = "w"; type = "A"; data = "192.0.2.1"; weighted {; ip = "192.0.2.2"; weight = 3; }"#,
            json!({ "weighted_config": { "weighted_ips": [{ "ip": "192.0.2.2", "weight": 3 }] }, "view_config": null }),
        ),
        (
            "view",
            r#"name = "v"; type = "A"; data = "192.0.2.1"; view {; subnet = "10.0.0.0/8"; data = "10.0.0.1"; }"#,
            json!({ "view_config": { "views": [{ "subnet": "10.0.0.0/8", "data": "10.0.0.1" }] }, "ttl": 3600 }),
        ),
    ];
    let (folder, mut config, mut imports) = (cloud.terraform(), String::new(), String::new());
    for (name, body, sent) in cases {
        config += &named(name, "domain_record", &format!(r#"dns_zone = "example.com"; {body}"#));
        folder.apply(&config).exits(0);
        let calls = cloud.mutations();
        assert_eq!(calls.len(), 1);
        assert_has(&calls[0].request["changes"][0]["add"]["records"][0], sent);
        let address = format!("scaleway_domain_record.{name}");
        imports += &import(&address, &folder.id(&address));
    }
    let found = data("domain_record", r#"dns_zone = "example.com"; type = "MX"; data = "mail""#)
        + &data("domain_zone", r#"domain = "example.com"; subdomain = """#);
    folder.converge(&(config.clone() + &found));
    assert_has(
        &folder.state("scaleway_domain_record.txt"),
        json!({ "fqdn": "_dmarc.example.com", "root_zone": true }),
    );
    assert_eq!(folder.id("data.scaleway_domain_record.it"), folder.id("scaleway_domain_record.mx"));
    assert_eq!(folder.id("data.scaleway_domain_zone.it"), "example.com");
    cloud.terraform().converge(&(config + &imports));
    assert!(cloud.mutations().is_empty());
}

#[test]
fn a_zone_is_renamed_in_place_and_one_that_exists_is_not_taken() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let zone = |subdomain: &str| {
        resource("domain_zone", &format!(r#"domain = "Example.com"; subdomain = "{subdomain}""#))
    };
    folder.converge(&zone("shop"));
    folder.converge(
        &(zone("store")
            + &data(
                "domain_zone",
                "domain = scaleway_domain_zone.it.domain; subdomain = scaleway_domain_zone.it.subdomain",
            )),
    );
    assert_has(
        request(&cloud.mutations(), "UpdateDnsZone"),
        json!({ "dns_zone": "shop.example.com", "new_dns_zone": "store.example.com" }),
    );
    assert_eq!(folder.id("scaleway_domain_zone.it"), "store.example.com");
    assert_eq!(folder.id("data.scaleway_domain_zone.it"), "store.example.com");
    let other = cloud.terraform();
    other.apply(&zone("store")).exits(1).says("import it");
    assert!(other.instances().is_empty());
    other.converge(&zone(""));
    assert_eq!(other.id("scaleway_domain_zone.it"), "example.com");
}

#[test]
fn lookups_take_the_official_filters() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let made = resource("vpc", r#"name = "main""#)
        + &resource("vpc_private_network", r#"name = "web"; vpc_id = scaleway_vpc.it.id"#)
        + &named("other", "vpc_private_network", r#"name = "web""#)
        + &named("other", "vpc", "")
        + &resource("vpc_connector", "vpc_id = scaleway_vpc.it.id; target_vpc_id = scaleway_vpc.other.id")
        + &resource("lb_ip", "")
        + &frontend(r#"acl {; action { type = "deny" }; match {}; }"#);
    folder.apply(&made).exits(0);
    let found = data("vpc", "is_default = true")
        + &data("vpc_private_network", r#"name = "web"; vpc_id = scaleway_vpc.it.id"#)
        + &data("vpc_connector", "target_vpc_id = scaleway_vpc.other.id")
        + &data("lb_ip", "ip_address = scaleway_lb_ip.it.ip_address")
        + &data("vpcs", r#"name = "main""#)
        + &data("lbs", "")
        + &data("lb_ips", "")
        + &data("lb_routes", "")
        + &data("lb_backends", LB_ID)
        + &data("lb_frontends", LB_ID)
        + &data("lb_acls", "frontend_id = scaleway_lb_frontend.it.id");
    folder.converge(&(made + &found));
    assert_eq!(
        folder.id("data.scaleway_vpc.it"),
        folder.state("scaleway_vpc_private_network.other")["vpc_id"]
    );
    for kind in ["vpc_private_network", "vpc_connector", "lb_ip"] {
        assert_eq!(folder.id(&format!("data.scaleway_{kind}.it")), folder.id(&format!("scaleway_{kind}.it")));
    }
    for (kind, items) in
        [("vpc", "vpcs"), ("lb", "lbs"), ("lb_backend", "backends"), ("lb_frontend", "frontends")]
    {
        let listed = folder.state(&format!("data.scaleway_{kind}s.it"));
        assert_eq!(listed[items][0]["id"], folder.id(&format!("scaleway_{kind}.it")));
    }
    assert_eq!(folder.state("data.scaleway_lb_acls.it")["acls"][0]["index"], 1);
}
