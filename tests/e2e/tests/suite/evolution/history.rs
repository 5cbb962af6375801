//! A real update: Yandex's API from an old wheel to the pinned one.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use provgen_e2e::{Cloud, Scratch, python, root, run};
use regex::Regex;
use serde_json::Value;

const SETTINGS: &str = "specs/yandex/cloud.yaml";
const OLD_VERSION: &str = "0.330.0";
const OLD_CHECKSUM: &str = "b389d881a876d0030096007546c87618f7b6e264ef87b72c65c990c51780d553";

/// The old spec serves these but not the clusters that they lie in, or else lacks a field that is required now.
const UNUSABLE: [&str; 4] = ["mdb_kafka", "mdb_mysql", "organizationmanager", "sws"];

fn pin(project: &Scratch, key: &str) -> String {
    let settings = project.read(SETTINGS);
    settings.lines().find_map(|line| line.strip_prefix(&format!("    {key}: "))).unwrap().to_owned()
}

fn download(folder: &Path, version: &str) -> PathBuf {
    let mut pip = Command::new(python());
    run(pip
        .args(["-m", "pip", "download", "--no-deps", &format!("yandexcloud=={version}"), "--dest"])
        .arg(folder))
    .exits(0);
    folder.join(format!("yandexcloud-{version}-py3-none-any.whl"))
}

/// Removes each file that the old spec cannot serve, and then what is left with nothing to go with.
fn leave_out_what_does_not_fit(project: &Scratch) {
    loop {
        let report = project.run("check --json").exits(1).json();
        let problems = report["problems"].as_array().unwrap().iter();
        let unfit = problems.filter(|it| {
            it["severity"] == "error"
                || ["no definition is in", "a sample refers to"]
                    .iter()
                    .any(|start| it["message"].as_str().unwrap().starts_with(start))
        });
        let files: BTreeSet<&str> =
            unfit.map(|it| it["file"].as_str().unwrap()).filter(|file| !file.ends_with(".lock")).collect();
        if files.is_empty() {
            return;
        }
        files.into_iter().for_each(|file| fs::remove_file(project.path().join(file)).unwrap());
    }
}

/// Builds the provider, without the definitions that the old spec cannot serve or whose hooks name what it lacks.
fn build_what_fits(project: &Scratch) {
    let hook = Regex::new(r"(?m)^error.*\n *--> .*overrides/yandex/(\w+/\w+)").unwrap();
    loop {
        leave_out_what_does_not_fit(project);
        let built = project.run("build --cloud yandex");
        let unfit: BTreeSet<&str> =
            hook.captures_iter(&built.stderr).map(|it| it.extract::<1>().1[0]).collect();
        if unfit.is_empty() {
            built.exits(0);
            return;
        }
        for stem in unfit {
            fs::remove_file(project.path().join(format!("overrides/yandex/{stem}.rs"))).expect(&built.stderr);
            fs::remove_file(project.path().join(format!("specs/yandex/{stem}.yaml"))).expect(&built.stderr);
        }
    }
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

#[test]
#[ignore = "compiles two providers"]
fn an_update_from_an_old_wheel_misses_no_field_and_old_state_plans_empty() {
    let _turn = crate::YANDEX_BUILDS.lock();
    let (project, wheels) = (Scratch::of("yandex"), Scratch::empty());
    let (settings, version) = (project.read(SETTINGS), pin(&project, "version"));
    let [old_wheel, new_wheel] = [OLD_VERSION, &version].map(|version| download(wheels.path(), version));
    project.edit(SETTINGS, &pin(&project, "sha256"), OLD_CHECKSUM);
    project.edit(SETTINGS, &version, OLD_VERSION);
    for product in UNUSABLE {
        ["specs", "overrides"]
            .iter()
            .for_each(|it| fs::remove_dir_all(project.path().join(it).join("yandex").join(product)).unwrap());
    }
    build_what_fits(&project);
    let old_provider = project.path().join("old");
    fs::rename(project.path().join("generated/yandex/bin"), &old_provider).unwrap();

    // Every resource's own example, applied by the old provider to today's API.
    let cloud = Cloud::start(&[]);
    let pages = project.files("generated/yandex/docs/resources");
    let examples = pages.values().map(|page| {
        str::from_utf8(page).unwrap().split("```terraform\n").nth(1).unwrap().split("```").next().unwrap()
    });
    let blocks: BTreeSet<&str> =
        examples.flat_map(|example| example.split_inclusive("\n}\n")).map(str::trim).collect();
    let folder = cloud.terraform();
    folder.write(&Vec::from_iter(blocks).join("\n"));
    run(&mut folder.command_with("yandex", &old_provider, "apply -auto-approve")).exits(0);
    assert!(folder.instances().len() >= pages.len() && pages.len() >= 20, "{} resources", pages.len());

    let report =
        project.run(&format!("update --cloud yandex --to {version} --allow-breaking --json")).exits(0).json();
    assert_eq!(project.read(SETTINGS), settings);
    project.run("build --cloud yandex").exits(0);
    cloud.calls();
    run(&mut folder.command_with(
        "yandex",
        &project.path().join("generated/yandex/bin"),
        "plan -detailed-exitcode",
    ))
    .exits(0);
    assert!(cloud.mutations().is_empty());

    let definitions =
        project.files("specs/yandex").into_values().map(|bytes| String::from_utf8(bytes).unwrap());
    let services = definitions
        .filter(|text| !text.contains("item_of"))
        .filter_map(|text| Some(text.lines().find_map(|line| line.strip_prefix("api: "))?.to_owned()));
    let methods = services
        .flat_map(|service| ["Get", "Create", "Update", "Delete"].map(|verb| format!("{service}.{verb}")));
    let mut comparison = Command::new(python());
    comparison
        .arg(root().join("tests/e2e/python/wheel_changes.py"))
        .args([old_wheel, new_wheel])
        .args(methods);
    let expected = run(&mut comparison).exits(0).json();
    let reported: BTreeSet<String> = report["api_fields"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| {
            [("+", "added"), ("-", "removed")].into_iter().flat_map(move |(sign, key)| {
                texts(&it[key]).map(move |field| format!("{} {sign}{field}", it["message"].as_str().unwrap()))
            })
        })
        .collect();
    let missed: Vec<&str> = texts(&expected).filter(|change| !reported.contains(*change)).collect();
    assert!(missed.is_empty() && texts(&expected).count() >= 5, "of {expected}, missed {missed:?}");
    println!(
        "{} resources; {} changed fields; {} findings",
        pages.len(),
        texts(&expected).count(),
        report["findings"].as_array().unwrap().len()
    );
}

#[test]
fn with_no_version_named_a_wheel_goes_to_the_newest_and_never_back() {
    let (project, index) = (Scratch::empty(), Scratch::empty());
    let version = pin(&Scratch::of("yandex"), "version");
    [OLD_VERSION, &version].iter().for_each(|version| drop(download(index.path(), version)));
    let pins = format!("yandex: {{ pypi: yandexcloud, version: {OLD_VERSION}, sha256: {OLD_CHECKSUM} }}");
    let all = Scratch::of("yandex").read(SETTINGS);
    let google = &all[all.find("  googleapis").unwrap()..all.find("\nprotobuf:").unwrap()];
    project.write(SETTINGS, format!("title: Y\nversion: 1.0.0\naddress: test/yandex\narguments: {{ endpoint: {{ description: Where. }} }}\nsources:\n  {pins}\n{google}"));
    let googles = google.lines().find_map(|line| line.strip_prefix("    version: ")).unwrap();
    let mut pip = Command::new(python());
    run(pip
        .args([
            "-m",
            "pip",
            "download",
            "--no-deps",
            &format!("googleapis-common-protos=={googles}"),
            "--dest",
        ])
        .arg(index.path()))
    .exits(0);
    let links = format!("file://{}", index.path().display()).replace(' ', "%20");
    let update = || {
        run(project.command("update --cloud yandex").env("PIP_NO_INDEX", "1").env("PIP_FIND_LINKS", &links))
    };
    update().exits(0).says(&format!("yandex: {OLD_VERSION} to {version}")).says("New resources on offer");
    fs::remove_file(download(index.path(), &version)).unwrap();
    update().exits(1);
    assert!(project.read(SETTINGS).contains(&format!("version: {version},")));
}
