//! What a maintainer waits for.

use std::fs;
use std::time::Duration;

use provgen_e2e::{Scratch, generator, root, run, shared};

use crate::meter::{Usage, measure_quietly, report};

pub fn generate() {
    let project = Scratch::of("yandex");
    let cache = project.path().join("cache");
    let run = |arguments| measure_quietly(project.command(arguments).env("PROVGEN_CACHE", &cache));
    run("generate --cloud yandex");
    report("`gen generate`, cold: only the wheels are cached", 5, || {
        [cache.join("models"), project.path().join("generated")]
            .iter()
            .try_for_each(fs::remove_dir_all)
            .expect("removable");
        run("generate --cloud yandex")
    });
    report("`gen generate`, warm", 11, || run("generate --cloud yandex"));
    report("`gen check`, warm", 11, || run("check"));
    report("`gen diff`, warm", 11, || run("diff --cloud yandex"));
}

/// Nothing of an OpenAPI document is cached, so every run is a cold one.
pub fn openapi() {
    let spec = shared("specs/ionoscloud/ionoscloud.cloud.v6.yml");
    if !spec.exists() {
        return eprintln!("Skipping openapi, which needs ../shared");
    }
    let project = Scratch::empty();
    report("`gen init`, a 1.4 MB OpenAPI document", 5, || {
        measure_quietly(Scratch::empty().command("init large --openapi").arg(&spec))
    });
    measure_quietly(project.command("init large --openapi").arg(&spec));
    report("`gen generate`, cold, all its resources", 5, || {
        let usage = measure_quietly(&mut project.command("generate --cloud large"));
        fs::remove_dir_all(project.path().join("generated")).expect("removable");
        usage
    });
}

pub fn rebuild() {
    let project = Scratch::of("yandex");
    let build = || measure_quietly(&mut project.command("build --cloud yandex"));
    build();
    report("`gen build`, nothing changed", 5, build);
    let mut defaults = (150..).map(|size| format!("default: {size},"));
    let mut present = defaults.next().expect("endless");
    report("`gen build`, one definition changed, which compiles the whole provider", 3, || {
        let next = defaults.next().expect("endless");
        project.edit("specs/yandex/compute/disk.yaml", &present, &next);
        present = next;
        build()
    });
}

/// Each test times itself, from starting its emulator to its last check. They run one at a time.
pub fn in_process() {
    let mut times = Vec::new();
    for cloud in ["example", "ionoscloud", "rancher2", "scaleway", "yandex"] {
        let mut command = generator(root());
        command.args(["--json", "test", "--in-process", "--cloud", cloud]).env("RUST_TEST_THREADS", "1");
        let results = run(&mut command).exits(0).json();
        let tests = results["tests"].as_array().expect("a list of tests");
        times.extend(
            tests.iter().map(|test| Duration::from_secs_f64(test["seconds"].as_f64().expect("a time"))),
        );
    }
    let mut usages = times.iter().map(|wall| Usage { wall: *wall, ..Usage::default() });
    let case = format!("In-process tests, the median of {} resources", times.len());
    report(&case, times.len(), || usages.next().expect("one for each run"));
    let wall = times.iter().copied().max().unwrap_or_default();
    report("In-process tests, the slowest resource", 1, || Usage { wall, ..Usage::default() });
}

/// The first provider builds the runtime, and each later one has the same small API under a new name.
pub fn second_provider() {
    let project = Scratch::empty();
    let mut names = (1..).map(|number| format!("small{number}"));
    let mut build = || {
        let name = names.next().expect("endless");
        measure_quietly(
            project
                .command(&format!("init {name} --openapi"))
                .arg(root().join("specs/example/_spec/hosting.yaml")),
        );
        measure_quietly(&mut project.command(&format!("build --cloud {name}")))
    };
    build();
    report("`gen build`, a second provider for a small API", 3, build);
}
