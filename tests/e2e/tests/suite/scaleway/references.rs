//! Ids that begin with a zone or a region.

use provgen_e2e::Cloud;

const VPC: &str = r#"resource "scaleway_vpc" "it" { region = "nl-ams" }
"#;

fn route(body: &str) -> String {
    format!("{VPC}resource \"scaleway_vpc_route\" \"it\" {{\n{}\n}}\n", body.replace("; ", "\n"))
}

#[test]
fn a_child_lies_where_its_parent_does_and_both_spellings_of_an_id_are_equal() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    folder.converge(&route(r#"vpc_id = scaleway_vpc.it.id; destination = "10.0.0.0/24""#));
    let id = folder.id("scaleway_vpc.it");
    let bare = id.strip_prefix("nl-ams/").unwrap();
    let made = cloud.mutations();
    assert!(made[0].request["name"].as_str().unwrap().starts_with("tf-vpc-"));
    assert_eq!([&made[1].request["region"], &made[1].request["vpc_id"]], ["nl-ams", bare]);
    folder.plan(&route(&format!(r#"vpc_id = "{bare}"; destination = "10.0.0.0/24""#))).exits(0);

    let elsewhere = cloud.terraform();
    elsewhere.converge(&format!(
        "data \"scaleway_vpc_route\" \"it\" {{ route_id = \"{}\" }}",
        folder.id("scaleway_vpc_route.it")
    ));
    assert_eq!(elsewhere.state("data.scaleway_vpc_route.it")["vpc_id"], id.as_str());
    elsewhere
        .apply(&format!("data \"scaleway_vpc\" \"it\" {{ vpc_id = \"{bare}\" }}"))
        .exits(1)
        .says("not found");
}

#[test]
fn a_reference_to_another_region_is_an_error_at_plan_time() {
    let cloud = Cloud::of("scaleway", &[]);
    let config = route(
        r#"region = "fr-par"; vpc_id = "nl-ams/00000000-0000-4000-8000-000000000009"; destination = "10.0.0.0/24""#,
    );
    cloud
        .terraform()
        .plan(&config)
        .exits(1)
        .says("It names an object in nl-ams, but this one's region is fr-par.");
    assert_eq!(cloud.calls().len(), 0);
}
