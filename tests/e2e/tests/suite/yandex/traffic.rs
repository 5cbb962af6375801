//! What stands between clients and servers: application balancers, the CDN, gateways and certificates.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use crate::{SUBNET, import, resource};

/// For the writes since the calls were last asked for, a way to get each method's request.
fn requests(cloud: &Cloud) -> impl Fn(&str) -> Value + use<> {
    let calls = cloud.mutations();
    move |method| {
        let call = calls.iter().find(|call| call.method.ends_with(method));
        call.unwrap_or_else(|| panic!("no {method} in {calls:#?}")).request.clone()
    }
}

fn lookup(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

#[test]
fn a_balancer_routes_by_a_virtual_host() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let host = r#"name = "shop"; http_router_id = yandex_alb_http_router.it.id
        route {; name = "old"; http_route {
          http_match {; path { prefix = "/old" }; }; redirect_action { replace_prefix = "/new" }; }; }
        route {; name = "api"; http_route {
          http_route_action {; backend_group_id = "api"; timeout = "1m"; }; }; }
        route {; name = "rest"; http_route {; direct_response_action {; status = 404; body = "no"; }; }; }
        route_options {; rbac {; action = "DENY"; principals {; and_principals { any = true }; }; }; }"#;
    let balancer = |port: u16| {
        let body = format!(
            r#"network_id = yandex_vpc_network.it.id
            allocation_policy {{; location {{; zone_id = "ru-central1-a"; subnet_id = yandex_vpc_subnet.it.id; }}; }}
            listener {{; name = "web"; endpoint {{; ports = [{port}]; address {{; external_ipv4_address {{}}; }}; }}
              http {{; handler {{ http_router_id = yandex_alb_http_router.it.id }}; }}; }}"#
        );
        let found = lookup("alb_virtual_host", "virtual_host_id = yandex_alb_virtual_host.it.id");
        let routing = resource("alb_http_router", "") + &resource("alb_virtual_host", host);
        SUBNET.to_owned() + &routing + &found + &resource("alb_load_balancer", &body)
    };
    folder.converge(&balancer(80));
    let sent = requests(&cloud)("VirtualHostService.Create");
    assert_eq!(
        sent["routes"],
        json!([
            { "name": "old", "http": { "match": { "path": { "prefix_match": "/old" } }, "redirect": { "replace_prefix": "/new" } } },
            { "name": "api", "http": { "route": { "backend_group_id": "api", "timeout": "60s" } } },
            { "name": "rest", "http": { "direct_response": { "status": 404, "body": { "text": "no" } } } },
        ])
    );
    assert_eq!(sent["route_options"]["rbac"]["action"], "DENY");
    assert_eq!(folder.id("yandex_alb_virtual_host.it"), folder.id("yandex_alb_http_router.it") + "/shop");
    assert_eq!(folder.state("data.yandex_alb_virtual_host.it")["name"], "shop");

    let state = folder.state("yandex_alb_load_balancer.it");
    let address = &state["listener"][0]["endpoint"][0]["address"][0]["external_ipv4_address"][0];
    folder.converge(&balancer(8080));
    assert_eq!(
        requests(&cloud)("LoadBalancerService.Update")["listener_specs"][0]["endpoint_specs"],
        json!([{ "ports": [8080], "address_specs": [{ "external_ipv4_address_spec": address }] }])
    );
}

#[test]
fn options_of_the_cdn_are_switched_on_and_off() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let group = resource("cdn_origin_group", r#"name = "shop"; origin { source = "example.com" }"#);
    let config = |body: &str| {
        let start = r#"cname = "cdn.example.com"; origin_group_name = yandex_cdn_origin_group.it.name"#;
        group.clone() + &resource("cdn_resource", &format!("{start}; {body}"))
    };
    folder.converge(&config(
        r#"shielding = "1"; labels = { team = "web" }
        ssl_certificate {; type = "certificate_manager"; certificate_manager_id = "own"; }
        options {; cors = ["*"]; ignore_cookie = false; custom_host_header = "example.com"
          rewrite_pattern = "/a /b"; secure_key = "signature"; enable_ip_url_signing = true; }"#,
    ));
    let (sent, group_id) = (requests(&cloud), folder.id("yandex_cdn_origin_group.it"));
    assert_eq!(
        sent("OriginGroupService.Create")["origins"],
        json!([{ "source": "example.com", "enabled": true }])
    );
    assert_eq!(sent("ShieldingService.Activate")["location_id"], 1);
    let sent = sent("ResourceService.Create");
    assert_eq!(sent["origin"]["origin_group_id"].to_string(), group_id);
    assert_eq!((&sent["origin_protocol"], &sent["active"]), (&json!("HTTP"), &json!(true)));
    assert_eq!(sent["ssl_certificate"], json!({ "type": "CM", "data": { "cm": { "id": "own" } } }));
    assert_eq!(
        sent["options"],
        json!({
            "cors": { "enabled": true, "value": ["*"] },
            "ignore_cookie": {},
            "host_options": { "host": { "enabled": true, "value": "example.com" } },
            "rewrite": { "enabled": true, "body": "/a /b", "flag": "BREAK" },
            "secure_key": { "enabled": true, "key": "signature", "type": "ENABLE_IP_SIGNING" },
            "edge_cache_settings": { "enabled": true, "default_value": 86400 },
            "query_params_options": { "ignore_query_string": { "enabled": true, "value": true } },
        })
    );

    folder.converge(&config("options {}"));
    let sent = requests(&cloud);
    sent("ShieldingService.Deactivate");
    let sent = sent("ResourceService.Update");
    assert_eq!((&sent["options"]["cors"], &sent["options"]["rewrite"]), (&json!({}), &json!({})));
    assert_eq!((&sent["remove_labels"], &sent["update_mask"]), (&json!(true), &Value::Null));
    cloud.terraform().converge(&(import("yandex_cdn_origin_group.it", &group_id) + &group)).says("0 added");
}

#[test]
fn a_gateway_has_typed_variables_and_a_requested_certificate() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let certificate = r#"name = "shop"; domains = ["example.com", "*.example.com"]
        managed {; challenge_type = "DNS_CNAME"; challenge_count = 1; }"#;
    let gateway = r#"name = "shop"; spec = "openapi: 3.0.0"; execution_timeout = "300"
        variables = { stage = "live", size = "2", share = "0.50", debug = "false", none = "0" }
        canary {; weight = 20; variables = { stage = "test" }; }
        custom_domains {; fqdn = "example.com"; certificate_id = yandex_cm_certificate.it.id; }"#;
    folder.converge(&(resource("cm_certificate", certificate) + &resource("api_gateway", gateway)));
    let sent = requests(&cloud);
    assert_eq!(sent("CertificateService.RequestNew")["challenge_type"], "DNS");
    assert_eq!(sent("ApiGatewayService.AddDomain")["domain_name"], "example.com");
    let sent = sent("ApiGatewayService.Create");
    assert_eq!(
        (&sent["openapi_spec"], &sent["execution_timeout"]),
        (&json!("openapi: 3.0.0"), &json!("300s"))
    );
    assert_eq!(sent["canary"], json!({ "weight": 20, "variables": { "stage": { "string_value": "test" } } }));
    assert_eq!(
        sent["variables"],
        json!({
            "stage": { "string_value": "live" }, "size": { "int_value": 2 }, "share": { "double_value": 0.5 },
            "debug": { "bool_value": false }, "none": { "int_value": 0 },
        })
    );
    let challenges = &folder.state("yandex_cm_certificate.it")["challenges"];
    assert_eq!((&challenges[0]["dns_type"], &challenges[1]), (&json!("CNAME"), &Value::Null));
}

#[test]
fn an_uploaded_certificate_gives_its_content_back() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |text: &str| {
        let body =
            format!(r#"name = "own"; self_managed {{; certificate = "{text}"; private_key = "key"; }}"#);
        let sought = "name = yandex_cm_certificate.it.name; wait_validation = true";
        resource("cm_certificate", &body) + &lookup("cm_certificate_content", sought)
    };
    folder.converge(&config("first"));
    assert_eq!(requests(&cloud)("CertificateService.Create")["chain"], "first");
    folder.converge(&config("second")).says("0 destroyed");
    let content = folder.state("data.yandex_cm_certificate_content.it");
    assert_eq!((&content["certificates"], &content["private_key"]), (&json!(["second"]), &json!("key")));
}

#[test]
fn a_private_endpoint_moves_to_a_reserved_address() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let config = |address: &str| {
        let body = format!(
            "network_id = yandex_vpc_network.it.id; object_storage {{}}; endpoint_address {{ {address} }}"
        );
        SUBNET.to_owned() + &resource("vpc_private_endpoint", &body)
    };
    folder.converge(&config(r#"subnet_id = "near""#));
    let sent = requests(&cloud)("PrivateEndpointService.Create");
    assert_eq!(sent["address_spec"], json!({ "internal_ipv4_address_spec": { "subnet_id": "near" } }));
    folder.converge(&config(r#"address_id = "reserved""#));
    let sent = requests(&cloud)("PrivateEndpointService.Update");
    assert_eq!(sent["address_spec"], json!({ "address_id": "reserved" }));
    assert_eq!(sent["update_mask"], json!(["address_spec"]));
}

#[test]
fn a_backend_group_keeps_its_affinity_beside_its_backends() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let backend = r#"http_backend {; name = "web"; target_group_ids = ["near"]; http2 = true
        healthcheck {; timeout = "1s"; interval = "1m"; stream_healthcheck {; send = "ping"; receive = "pong"; }; }; }"#;
    let affinity = r#"session_affinity {; cookie {; name = "user"; ttl = "1h"; }; }"#;
    folder.converge(&resource("alb_backend_group", &format!("{backend}; {affinity}")));
    let backends = json!([{
        "name": "web", "backend_weight": 1, "use_http2": true, "target_groups": { "target_group_ids": ["near"] },
        "healthchecks": [{
            "timeout": "1s", "interval": "60s", "stream": { "send": { "text": "ping" }, "receive": { "text": "pong" } },
        }],
    }]);
    assert_eq!(
        requests(&cloud)("BackendGroupService.Create")["http"],
        json!({ "backends": backends, "cookie": { "name": "user", "ttl": "3600s" } })
    );
    folder.converge(&resource("alb_backend_group", backend));
    let sent = requests(&cloud)("BackendGroupService.Update");
    assert_eq!((&sent["http"], &sent["update_mask"]), (&json!({ "backends": backends }), &json!(["http"])));
}

#[test]
fn a_default_security_group_is_taken_over_and_left_as_it_is() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let body = r#"network_id = yandex_vpc_network.it.id; ingress {; protocol = "TCP"; port = 22; v4_cidr_blocks = ["10.0.0.0/8"]; }"#;
    folder.converge(&(SUBNET.to_owned() + &resource("vpc_default_security_group", body)));
    let sent = requests(&cloud)("SecurityGroupService.Update");
    assert_eq!(sent["security_group_id"], folder.state("yandex_vpc_network.it")["default_security_group_id"]);
    assert_eq!(sent["rule_specs"][0]["ports"], json!({ "from_port": 22, "to_port": 22 }));
    folder.converge(SUBNET).says("1 destroyed");
    assert_eq!(cloud.mutating_methods(), [""; 0]);
}
