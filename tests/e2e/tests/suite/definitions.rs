//! What `gen` makes of definitions and hooks, right and wrong.

use provgen_e2e::{Scratch, generator, root, run};

const GENERATE: &str = "generate --cloud yandex";
const DISK: &str = "specs/yandex/compute/disk.yaml";
const CLOUD: &str = "specs/yandex/cloud.yaml";

#[test]
fn one_run_reports_every_misspelling_at_its_line_with_a_suggestion_and_writes_nothing() {
    let project = Scratch::of("yandex");
    project.run(GENERATE).exits(0);
    let before = project.files("generated");
    let mistakes = [
        (DISK, "block_size:", "blok_size:", "did you mean `block_size`?"),
        (DISK, "update: Relocate", "update: Relocat", "did you mean `Relocate`?"),
        (DISK, "read: source_image_id", "read: source_imag_id", "did you mean `source_image_id`?"),
        (
            "specs/yandex/compute/instance.yaml",
            "boot_disk.disk.type_id:",
            "boot_disk.disk.typ_id:",
            "did you mean `boot_disk.disk.type_id`?",
        ),
        ("specs/yandex/compute/snapshot.yaml", "unit: GiB", "unit: GIB", "did you mean `GiB`?"),
        ("specs/yandex/dns/zone.yaml", "flatten:", "flaten:", "did you mean `flatten`?"),
        ("specs/yandex/vpc/subnet.yaml", "fields:", "feilds:", "did you mean `fields`?"),
        (
            "specs/yandex/vpc/gateway.yaml",
            "GatewayService",
            "GatewayServise",
            "did you mean `yandex.cloud.vpc.v1.GatewayService`?",
        ),
        ("overrides/yandex/compute/instance.rs", "pub fn ready", "pub fn raedy", "did you mean `ready`?"),
        ("overrides/yandex/provider.rs", "fn authenticate", "fn authentcate", "did you mean `authenticate`?"),
        (CLOUD, "updated_at:", "updatd_at:", "did you mean `updated_at`?"),
        (CLOUD, "OperationService.Get", "OperationService.Gett", "did you mean `Get`?"),
    ];
    let lines = mistakes.map(|(path, right, wrong, _)| project.edit(path, right, wrong));
    let report = project.run(&format!("{GENERATE} --json")).exits(1).json();
    let mut shown = project.run(GENERATE).exits(1);
    for ((path, .., help), line) in mistakes.iter().zip(lines) {
        let is_it = |problem: &serde_json::Value| {
            problem["file"] == *path && problem["line"] == line && problem["help"] == *help
        };
        assert!(
            report["problems"].as_array().unwrap().iter().any(is_it),
            "no {help} at {path}:{line} in {report:#}"
        );
        shown = shown.says(&format!("{path}:{line}: ")).says(help);
    }
    assert!(project.files("generated") == before);
}

#[test]
fn a_setting_that_cannot_work_is_an_error_at_its_line() {
    for (right, wrong, message) in [
        (
            "block_size: { default: 4096",
            "block_size: { default: big",
            "the default of `block_size` must be a number",
        ),
        (
            "unit: GiB, default: 150",
            "unit: GiB, default: 999999",
            "breaks a rule: the value must be at most 26624 GiB",
        ),
        ("name: type,", "name: size,", "two attributes are named `size`"),
        ("name: type,", "name: \"../x\",", "the name `../x` must be lower-case"),
        ("name: type,", "unit: GiB,", "`unit` does not apply to `type_id`"),
        ("update: Relocate", "update: hook", "needs an `update` hook"),
        ("update: Relocate", "omit: true", "cannot be omitted: the API requires it"),
        ("snapshot_id: { read", "image_id: { read", "duplicate"),
    ] {
        let project = Scratch::of("yandex");
        let line = project.edit(DISK, right, wrong);
        let report = project.run("check --json").exits(1).json();
        let problem = &report["problems"][0];
        assert!(problem["message"].as_str().unwrap().contains(message), "{problem}");
        assert!(problem["file"] == DISK && problem["line"] == line, "{problem}");
    }
}

#[test]
fn hooks_that_no_definition_goes_with_are_an_error() {
    let project = Scratch::of("yandex");
    project.write("overrides/yandex/vpc/subnett.rs", "");
    project.run(GENERATE).exits(1).says("did you mean `overrides/yandex/vpc/subnet.rs`?");
}

#[test]
fn check_reports_a_stale_lock_and_a_field_that_another_method_might_change() {
    run(generator(root()).args(["check", "--cloud", "yandex"])).exits(0);
    let project = Scratch::of("yandex");
    project.run("check").exits(1).says("the lock is missing");
    assert!(!project.path().join("generated").exists());
    project.run(GENERATE).exits(0);
    project.edit(DISK, "  zone_id: { update: Relocate }\n", "");
    project.run("check").exits(1).says("Relocate might change it").says("the lock is out of date");
    project.run(GENERATE).exits(0);
    assert!(
        project
            .read("generated/yandex/schema.lock")
            .contains("zone: string kept field=zone_id refuses-change")
    );
}

#[test]
fn files_as_people_save_them_give_the_same_bytes_on_any_number_of_threads() {
    let (clean, saved) = (Scratch::of("yandex"), Scratch::of("yandex"));
    for folder in ["specs", "overrides"] {
        for (path, bytes) in saved.files(folder) {
            let text = String::from_utf8(bytes).unwrap();
            saved.write(
                std::path::Path::new(folder).join(path),
                format!("\u{feff}{}", text.replace('\n', "  \r\n")),
            );
        }
    }
    let as_json = r#"{"api": "yandex.cloud.vpc.v1.GatewayService", "timeouts": {"all": "1m"}, "fields": {"shared_egress_gateway": {"sample": [{}]}}}"#;
    saved.write("specs/yandex/vpc/gateway.yaml", as_json);
    clean.run(GENERATE).exits(0);
    run(saved.command(GENERATE).env("RAYON_NUM_THREADS", "1")).exits(0);
    assert!(clean.files("generated") == saved.files("generated"));
    clean.run(GENERATE).exits(0).says("0 files changed");
}

#[test]
fn a_removed_definition_takes_its_files_with_it_and_no_others() {
    let project = Scratch::of("yandex");
    project.run(GENERATE).exits(0);
    project.write("generated/yandex/docs/resources/mine.md", "by hand");
    std::fs::remove_file(project.path().join("specs/yandex/kms/symmetric_key.yaml")).unwrap();
    project.run(GENERATE).exits(0);
    assert!(
        project.files("generated").keys().all(|path| !path.to_string_lossy().contains("kms_symmetric_key"))
    );
    assert_eq!(project.read("generated/yandex/docs/resources/mine.md"), "by hand");
}

#[test]
fn every_page_describes_every_attribute_and_has_an_example_and_the_import_id() {
    let project = Scratch::of("yandex");
    let counts = project.run(&format!("{GENERATE} --json")).exits(0).json();
    let mut pages = project.files("generated/yandex/docs");
    pages.retain(|path, _| !path.starts_with("guides"));
    let count = |folder: &str| pages.keys().filter(|path| path.starts_with(folder)).count();
    assert_eq!(counts["resources"], count("resources"));
    assert_eq!(counts["data_sources"], count("data-sources"));
    assert!(count("ephemeral-resources") > 0 && count("list-resources") > 0);
    for (path, page) in pages {
        let page = String::from_utf8(page).unwrap();
        assert!(page.starts_with("---\npage_title: ") && page.contains("```terraform\n"), "{path:?}");
        assert_eq!(page.contains("terraform import yandex_"), path.starts_with("resources"), "{path:?}");
        for line in page.split("\n## Schema\n").last().unwrap().lines().filter(|line| line.starts_with("- `"))
        {
            assert!(
                line.split_once(") ").is_some_and(
                    |(_, description)| description.starts_with(|first: char| !first.is_whitespace())
                ),
                "{path:?}: {line}"
            );
        }
    }
    let disk = project.read("generated/yandex/docs/resources/compute_disk.md");
    assert!(disk.contains("- `size` (number) Size of the disk, specified in GiB."), "{disk}");
    assert!(
        disk.contains("- `labels` (map of string)") && disk.contains("- `disk_placement_policy` (block)"),
        "{disk}"
    );
    assert!(disk.contains("`name = value`") && disk.contains("`name { ... }`"), "{disk}");
}

#[test]
fn explain_gives_the_reason_for_each_inference() {
    let explain =
        |arguments: &[&str]| run(generator(root()).args(["explain", "--cloud", "yandex"]).args(arguments));
    explain(&["compute_disk", "folder_id"])
        .exits(0)
        .says("updated by yandex.cloud.compute.v1.DiskService.Move")
        .never_says("block_size");
    explain(&["yandex_compute_disk", "type_id"])
        .exits(0)
        .says("type: string")
        .says("replaced on change: no method takes it");
    explain(&["compute_disc"]).exits(1).says("did you mean `compute_disk`?");
    run(generator(root()).arg("build")).exits(2);
}
