//! Pinned sources, and the one API model that a wheel and a folder both give.

use std::fs;
use std::process::Command;

use provgen_api::protobuf::{self, OptionNames, Settings};
use provgen_api::{Fetched, Source};
use provgen_core::{Limit, Rule, Subject};
use provgen_e2e::{Scratch, fixture, python, root, run};

const GENERATE: &str = "generate --cloud yandex";

#[test]
fn a_wheel_and_a_folder_of_protos_give_the_same_model() {
    let (protos, scratch) = (fixture("shop/protos"), Scratch::empty());
    let tools = python().with_file_name("");
    let mut protoc = Command::new(python());
    protoc.current_dir(scratch.path()).args([
        "-m",
        "grpc_tools.protoc",
        "--python_out=.",
        "--mypy_out=.",
        "--mypy_grpc_out=.",
    ]);
    for plugin in ["protoc-gen-mypy", "protoc-gen-mypy_grpc"] {
        protoc.arg(format!("--plugin={plugin}={}", tools.join(plugin).display()));
    }
    run(protoc.arg("-I").arg(&protos).args(["rules/rules.proto", "shop/v1/shelf.proto"])).exits(0);
    run(Command::new(python())
        .current_dir(scratch.path())
        .args(["-m", "zipfile", "-c", "shop.whl", "rules", "shop"]))
    .exits(0);

    let named = |name: &str| Some(format!("rules.{name}"));
    let options = OptionNames {
        required: named("required"),
        pattern: named("pattern"),
        value: named("value"),
        exactly_one: named("exactly_one"),
        ..Default::default()
    };
    let read = |source| {
        protobuf::read(
            &[source],
            &Settings { options: options.clone(), constraints_in_comments: true, ..Settings::default() },
        )
        .unwrap()
        .api
    };
    let from_wheel = read(Fetched::Wheel {
        name: "shop.whl".into(),
        bytes: fs::read(scratch.path().join("shop.whl")).unwrap(),
    });
    assert_eq!(from_wheel, read(Fetched::Folder(protos)));

    let name = from_wheel.message("shop.v1.CreateShelfRequest").field("name").unwrap();
    assert_eq!((name.description.as_str(), name.required), ("The shelf's name.", true));
    let pattern = Rule::new(Subject::Value, Limit::Matches, r"[a-z][-a-z\d]{0,39}");
    assert_eq!(
        name.rules,
        [
            pattern,
            Rule::new(Subject::Length, Limit::AtLeast, "1"),
            Rule::new(Subject::Length, Limit::AtMost, "40")
        ]
    );
    assert!(from_wheel.message("shop.v1.Shelf").description.contains(r#""""three""", a \backslash"#));
    assert_eq!(
        from_wheel.method("shop.v1.ShelfService.Create").unwrap().description,
        "Makes a shelf,\nat once."
    );
    assert_eq!(from_wheel.enums["shop.v1.Shelf.Finish"].values[1].description, "Any colour.");
}

#[test]
fn a_broken_proto_file_is_named_with_its_line() {
    let project = Scratch::empty();
    project.copy_in(&fixture("shop"), "specs/shop");
    let line =
        project.edit("specs/shop/protos/shop/v1/shelf.proto", "Finish finish = 4", "Finnish finish = 4");
    project.run("generate --cloud shop").exits(1).says(&format!("shelf.proto:{line}: ")).says("Finnish");
}

/// The pinned wheels, from the user's cache, in the layout of a mirror.
fn mirror() -> Scratch {
    let (mirror, settings) =
        (Scratch::empty(), fs::read_to_string(root().join("specs/yandex/cloud.yaml")).unwrap());
    let values = |key: &'static str| {
        settings.lines().filter_map(move |line| line.strip_prefix(key)).map(str::to_owned)
    };
    for ((pypi, version), sha256) in
        values("    pypi: ").zip(values("    version: ")).zip(values("    sha256: "))
    {
        let name = format!("{pypi}.whl");
        let source =
            Source { pypi: Some(pypi), version: Some(version), sha256: Some(sha256), ..Source::default() };
        let Fetched::Wheel { bytes, .. } = source.fetch(&name, root(), &|_| ()).unwrap() else {
            panic!("a wheel")
        };
        mirror.write(format!("yandex/{name}"), bytes);
    }
    mirror
}

/// With an empty cache, and a pip that has no index to ask.
fn offline(project: &Scratch, arguments: &str) -> Command {
    let mut command = project.command(arguments);
    command
        .env("PROVGEN_CACHE", project.path().join("cache"))
        .env("PIP_NO_INDEX", "1")
        .env("PIP_FIND_LINKS", project.path().join("specs"));
    command.env_remove("PROVGEN_MIRROR");
    command
}

#[test]
fn with_no_network_and_no_cache_the_error_is_clear_and_earlier_output_stays_whole() {
    let project = Scratch::of("yandex");
    project.run(GENERATE).exits(0);
    let before = project.files("generated");
    run(&mut offline(&project, GENERATE))
        .exits(1)
        .says("cloud.yaml:8: yandexcloud 0.418.0 is not in the cache, and pip could not download it");
    assert!(project.files("generated") == before);

    run(offline(&project, "fetch --cloud yandex").env("PROVGEN_MIRROR", mirror().path())).exits(0);
    run(&mut offline(&project, GENERATE)).exits(0).says("0 files changed");
}

#[test]
fn a_wrong_checksum_is_refused_and_earlier_output_stays_whole() {
    let project = Scratch::of("yandex");
    project.run(GENERATE).exits(0);
    let before = project.files("generated");
    project.edit("specs/yandex/cloud.yaml", "sha256: 0cfe", "sha256: 1cfe");
    let refused = run(offline(&project, GENERATE).env("PROVGEN_MIRROR", mirror().path())).exits(1);
    refused.says("cloud.yaml:8: wrong checksum").says("has sha256 0cfe").says("the pin is 1cfe");
    assert!(project.files("generated") == before);
    assert!(project.files("cache/sources").keys().all(|name| !name.to_string_lossy().contains("cfe5fc")));
}
