//! Providers that no one has tuned: each compiles, and passes its generated tests.

use provgen_e2e::{Cloud, Scratch, fixture};

#[test]
#[ignore = "compiles a provider"]
fn a_new_plain_resource_takes_one_line_of_yaml_and_no_rust() {
    let _turn = crate::YANDEX_BUILDS.lock();
    let project = Scratch::of_products("yandex", &[]);
    for (path, service) in [
        ("compute/placement_group", "compute.v1.PlacementGroupService"),
        ("container/registry", "containerregistry.v1.RegistryService"),
        ("logging/group", "logging.v1.LogGroupService"),
        ("compute/gpu_cluster", "compute.v1.GpuClusterService"),
    ] {
        project.write(format!("specs/yandex/{path}.yaml"), format!("api: yandex.cloud.{service}\n"));
    }
    let tested = project.run(
        "test --cloud yandex compute_placement_group container_registry logging_group compute_gpu_cluster",
    );
    tested.exits(0).says("7 passed; 0 failed");
}

#[test]
#[ignore = "compiles a provider"]
fn a_folder_of_protos_with_every_awkward_type_gives_a_working_provider() {
    let project = Scratch::empty();
    project.copy_in(&fixture("shop"), "specs/shop");
    project.run("test --cloud shop").exits(0).says("4 passed; 0 failed");
    assert!(project.read("generated/shop/docs/resources/store_shelf.md").contains(r"\<b\>tags\</b\>"));

    let cloud = Cloud::start_with(&mut project.command("emulate --cloud shop"));
    let folder = cloud.terraform();
    let shelf = |body: &str| {
        let fixed = r#"name = "top"; shelf_count = 18446744073709551615; depth = 0.1; notes = "{ \"a\": [1, null, {}] }""#;
        format!("resource \"shop_store_shelf\" \"it\" {{\n{fixed}; {body}\n}}\n").replace("; ", "\n")
    };
    folder.converge(&shelf(r#"aisle = "a"; capacity = 0; password = "hunter2"; boxes = { big = { boxes = ["{\"label\": \"small\"}"] } }"#)).never_says("hunter2");
    let sent = cloud.mutations().remove(0).request;
    assert_eq!(sent["count"], u64::MAX);
    assert_eq!((&sent["capacity"], &sent["notes"]["a"]), (&0.into(), &serde_json::json!([1, null, {}])));
    assert_eq!(sent["boxes"]["big"]["boxes"][0]["label"], "small");

    folder.converge(&shelf(r#"bay = 0; password = "hunter3""#)).says("0 destroyed");
    let sent = cloud.mutations().remove(0).request;
    assert_eq!(sent["update_mask"], serde_json::json!(["aisle", "bay", "boxes", "capacity", "password"]));
    assert_eq!((&sent["bay"], &sent["password"]), (&0.into(), &"hunter3".into()));
    folder.plan(&shelf("")).exits(1).says("one of `aisle`, `bay` is required");
}
