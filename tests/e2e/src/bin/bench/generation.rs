//! What a maintainer waits for.

use std::fs;

use provgen_e2e::Scratch;

use crate::meter::{measure_quietly, report};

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
}

pub fn rebuild() {
    let project = Scratch::of("yandex");
    let build = || measure_quietly(&mut project.command("build --cloud yandex"));
    build();
    report("`gen build`, nothing changed", 5, build);
    let mut defaults = (150..).map(|size| format!("default: {size},"));
    let mut present = defaults.next().expect("endless");
    report("`gen build`, one definition changed", 3, || {
        let next = defaults.next().expect("endless");
        project.edit("specs/yandex/compute/disk.yaml", &present, &next);
        present = next;
        build()
    });
}
