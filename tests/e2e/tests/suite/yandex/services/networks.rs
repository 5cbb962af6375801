//! Subnets, and the routes, rules and records that are resources of their own.

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use super::only_mutation;
use crate::{NETWORK, SUBNET, import, resource};

const IN_NETWORK: &str = "network_id = yandex_vpc_network.it.id";
const RULE: &str = "yandex_vpc_security_group_rule.it";
const RECORDS: &str = "yandex_dns_recordset.it";

fn group_with_rule(body: &str) -> String {
    let rule =
        format!(r#"security_group_binding = yandex_vpc_security_group.it.id; direction = "ingress"; {body}"#);
    format!(
        "{NETWORK}{}{}",
        resource("vpc_security_group", IN_NETWORK),
        resource("vpc_security_group_rule", &rule)
    )
}

fn sorted(list: &Value, member: &str) -> Vec<String> {
    let items = list.as_array().into_iter().flatten();
    let mut texts: Vec<String> = items.map(|item| item[member].as_str().unwrap().to_owned()).collect();
    texts.sort();
    texts
}

#[test]
fn a_subnet_with_no_dhcp_options_is_read_with_no_such_block() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(SUBNET);
    let id = folder.id("yandex_vpc_subnet.it");
    assert!(cloud.sdk("vpc.v1.SubnetService.Get", json!({ "subnet_id": id }))["dhcp_options"].is_null());
    folder.converge(&format!("{SUBNET}{}", super::lookup("vpc_subnet", &format!(r#"subnet_id = "{id}""#))));
    for address in ["yandex_vpc_subnet.it", "data.yandex_vpc_subnet.it"] {
        assert_eq!(folder.state(address)["dhcp_options"], json!([]), "{address}");
    }
}

#[test]
fn a_subnet_name_that_the_api_rejects_is_refused_at_plan_time_with_the_pattern() {
    let cloud = Cloud::start(&[]);
    let config = SUBNET.replace("v4_cidr", "name = \"my subnet!\"\nv4_cidr");
    cloud.terraform().plan(&config).exits(1).says("For `name`, the value must match `|[a-zA-Z]");
    assert!(cloud.calls().is_empty());
}

#[test]
fn routes_made_at_once_all_reach_their_table_and_each_changes_alone() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let routes = |count: usize, first_hop: &str| {
        let route = format!(
            r#"count = {count}; route_table_id = yandex_vpc_route_table.it.id; destination_prefix = "10.${{count.index}}.0.0/16"; next_hop_address = count.index == 0 ? "{first_hop}" : "10.9.0.1""#
        );
        format!("{NETWORK}{}{}", resource("vpc_route_table", IN_NETWORK), resource("vpc_route", &route))
    };
    folder.converge(&routes(6, "10.9.0.1"));
    let table = folder.id("yandex_vpc_route_table.it");
    let on_server = || {
        cloud.sdk("vpc.v1.RouteTableService.Get", json!({ "route_table_id": table }))["static_routes"].take()
    };
    assert_eq!(sorted(&on_server(), "destination_prefix").len(), 6);

    folder.converge(&routes(3, "10.9.0.2")).says("0 added, 1 changed, 3 destroyed");
    let left = on_server();
    assert_eq!(sorted(&left, "destination_prefix"), ["10.0.0.0/16", "10.1.0.0/16", "10.2.0.0/16"]);
    assert_eq!(sorted(&left, "next_hop_address"), ["10.9.0.1", "10.9.0.1", "10.9.0.2"]);

    let other = cloud.terraform();
    let taken = format!(
        r#"route_table_id = "{table}"; destination_prefix = "10.1.0.0/16"; next_hop_address = "10.9.0.1""#
    );
    other.apply(&resource("vpc_route", &taken)).exits(1).says("already exists");
    other
        .converge(
            &(resource("vpc_route", &taken)
                + &import("yandex_vpc_route.it", &format!("{table}:10.1.0.0/16"))),
        )
        .says("1 imported, 0 added, 0 changed");
}

#[test]
fn a_rule_is_edited_or_swapped_in_one_call_and_its_group_leaves_it_alone() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let web = r#"protocol = "tcp"; v4_cidr_blocks = ["10.0.0.0/8"]"#;
    folder.converge(&group_with_rule(&format!("{web}; port = 80")));
    let (group, first) = (folder.id("yandex_vpc_security_group.it"), folder.id(RULE));
    let on_server = || {
        cloud.sdk("vpc.v1.SecurityGroupService.Get", json!({ "security_group_id": group }))["rules"].take()
    };
    let made = on_server();
    assert_eq!(
        (&made[0]["id"], &made[0]["ports"]),
        (&json!(first), &json!({ "from_port": "80", "to_port": "80" }))
    );

    cloud.calls();
    folder.converge(&group_with_rule(&format!(r#"{web}; port = 80; description = "Web""#)));
    assert_eq!(only_mutation(&cloud, "SecurityGroupService.UpdateRule")["description"], "Web");
    assert_eq!(folder.id(RULE), first);

    let from_itself = "security_group_id = yandex_vpc_security_group.it.id; from_port = -1; to_port = -1";
    folder.converge(&group_with_rule(from_itself)).says("0 added, 1 changed, 0 destroyed");
    let swap = only_mutation(&cloud, "SecurityGroupService.UpdateRules");
    assert_eq!(swap["deletion_rule_ids"], json!([first]));
    assert_eq!(swap["addition_rule_specs"], json!([{ "direction": "INGRESS", "security_group_id": group }]));
    assert_eq!(sorted(&on_server(), "id"), [folder.id(RULE)]);

    let adopted = format!(
        r#"security_group_binding = "{group}"; direction = "ingress"; security_group_id = "{group}""#
    );
    let whole_id = format!("{group}:{}", folder.id(RULE));
    let other = cloud.terraform();
    other
        .converge(&(resource("vpc_security_group_rule", &adopted) + &import(RULE, &whole_id)))
        .says("1 imported, 0 added, 0 changed");
    other.run("destroy -auto-approve").exits(0);
    assert!(on_server().is_null());
}

#[test]
fn a_rule_with_two_targets_or_half_a_range_is_refused_at_plan_time() {
    let cloud = Cloud::start(&[]);
    for (body, message) in [
        (r#"security_group_id = "a"; v4_cidr_blocks = ["10.0.0.0/8"]"#, "cannot be set too"),
        (
            r#"predefined_target = "self_security_group"; from_port = 80"#,
            "`from_port` and `to_port` together",
        ),
    ] {
        cloud.terraform().plan(&group_with_rule(body)).exits(1).says(message);
    }
    assert!(cloud.calls().is_empty());
}

#[test]
fn a_record_set_keeps_its_relative_name_and_never_overwrites_another() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let records = |zone: &str, data: &str| {
        resource(
            "dns_recordset",
            &format!(r#"zone_id = {zone}; name = "www"; type = "A"; ttl = 60; data = [{data}]"#),
        )
    };
    let zone = resource("dns_zone", r#"zone = "example.com."; public = true"#);
    folder.converge(&(zone.clone() + &records("yandex_dns_zone.it.id", r#""192.0.2.1""#)));
    let zone_id = folder.id("yandex_dns_zone.it");
    assert_eq!(folder.id(RECORDS), format!("{zone_id}/www/A"));

    folder
        .converge(&(zone.clone() + &records("yandex_dns_zone.it.id", r#""192.0.2.1", "192.0.2.2""#)))
        .says("1 changed");
    let other = cloud.terraform();
    other.apply(&records(&format!("{zone_id:?}"), r#""192.0.2.9""#)).exits(1).says("import it");
    assert!(other.instances().is_empty());
    let on_server = || {
        cloud.sdk("dns.v1.DnsZoneService.ListRecordSets", json!({ "dns_zone_id": zone_id }))["record_sets"]
            .take()
    };
    assert_eq!(
        on_server(),
        json!([{ "name": "www.example.com.", "type": "A", "ttl": "60", "data": ["192.0.2.2", "192.0.2.1"] }])
    );
    folder.converge(&zone);
    assert!(on_server().is_null());
}
