//! The emulator's faults, as a user of `gen emulate` and `gen sandbox` meets them.

use provgen_e2e::{Cloud, generator, root, run};

use crate::rest::{example, project, resource};

const SERVER: &str =
    r#"project_id = "p"; name = "web"; image = "linux"; disk_size = 20; labels = { a = "1" }"#;

fn statuses(cloud: &Cloud) -> Vec<String> {
    cloud.calls().into_iter().map(|call| call.status).collect()
}

#[test]
fn a_read_that_lags_behind_a_create_is_tried_again_over_rest_and_grpc() {
    let queue = r#"resource "example_messaging_queue" "it" { project_id = "p" }"#;
    for config in [&project(), queue] {
        let cloud = example(&["--fault", "stale-read=*:9"]);
        cloud.terraform().apply(config).exits(0);
        assert_eq!(statuses(&cloud), ["Ok", "NotFound", "Ok"]);
    }
}

#[test]
fn an_unknown_enum_value_is_read_as_it_comes_over_rest_and_grpc() {
    let cloud = example(&["--fault", "unknown-enums=*:99"]);
    let folder = cloud.terraform();
    folder.converge(&resource("server", SERVER));
    assert_eq!(folder.state("example_hosting_server.it")["status"], "NOT_IN_THE_SPEC");

    let cloud = Cloud::start(&["--fault", "unknown-enums=DiskService.Get:99"]);
    let folder = cloud.terraform();
    folder.converge(&crate::resource("compute_disk", ""));
    assert_eq!(folder.state("yandex_compute_disk.it")["status"], "9999");
}

#[test]
fn members_that_are_missing_or_null_show_as_drift_and_extra_ones_do_not() {
    for (kind, code) in [("missing-members", 2), ("null-members", 2), ("extra-members", 0)] {
        let cloud =
            example(&["--fault-rate", "0", "--seed", "1", "--fault", &format!("{kind}=GetServer:99")]);
        let folder = cloud.terraform();
        folder.apply(&resource("server", SERVER)).exits(0);
        folder.plan(&resource("server", SERVER)).exits(code).never_says("panicked");
        assert_eq!(cloud.calls().pop().unwrap().fault, kind);
    }
}

#[test]
fn a_seed_gives_the_same_faults_again() {
    let with_seed = |seed| {
        let cloud =
            example(&["--fault-rate", "0.5", "--fault-kinds", "extra-members,unknown-enums", "--seed", seed]);
        cloud.terraform().apply(&resource("project", r#"count = 10; name = "shop""#)).exits(0);
        cloud.mutations().into_iter().map(|call| call.fault).collect::<Vec<_>>()
    };
    assert_eq!(with_seed("1"), with_seed("1"));
    assert_ne!(with_seed("1"), with_seed("2"));
}

#[test]
fn a_sandbox_prints_the_seed_that_it_chose_and_refuses_a_wrong_rate_or_kind() {
    let sandbox = |options: &str| {
        run(generator(root())
            .args(["sandbox", "--cloud", "example"])
            .args(options.split(' '))
            .args(["--", "true"]))
    };
    sandbox("--fault-rate 0.2").exits(0).says("add --seed");
    sandbox("--fault-rate 20").exits(2).says("from 0 to 1");
    sandbox("--fault stale=GetProject").exits(2).says("stale-read");
}
