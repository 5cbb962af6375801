//! `gen update`, on a spec in a git repository or at a URL.

use std::process::Command;

use provgen_e2e::{Ran, Scratch, Scripted, run};

use super::{SPEC, first_release, with_new_fields};

const SETTINGS: &str = "specs/depot/cloud.yaml";
const CRATE: &str = "specs/depot/store/crate.yaml";

/// A project that is pinned at the first commit of a vendor's repository.
struct Pinned {
    project: Scratch,
    vendor: Scratch,
    cache: Scratch,
    spec: String,
}

impl Pinned {
    fn new() -> Self {
        let (project, vendor) = (first_release(), Scratch::empty());
        let spec = project.read(SPEC);
        vendor.write("api.yaml", &spec);
        let (commit, sum) = (vendor.commit(), provgen_api::sha256(spec.as_bytes()));
        let pin = format!(
            "\n    git: file://{}\n    path: api.yaml\n    # was commit: {commit}\n    commit: {commit}\n    sha256: \"{sum}\" # stays",
            vendor.path().display()
        );
        project.edit(SETTINGS, " { path: _spec/depot.yaml }", &pin);
        project.write(SETTINGS, format!("\u{feff}{}", project.read(SETTINGS).replace('\n', "\r\n")));
        let pinned = Self { project, vendor, cache: Scratch::empty(), spec };
        pinned.run("generate").exits(0);
        pinned
    }

    fn publish(&self, spec: &str) -> String {
        self.vendor.write("api.yaml", spec);
        self.vendor.commit()
    }

    fn run(&self, arguments: &str) -> Ran {
        run(self
            .project
            .command(&format!("{arguments} --cloud depot"))
            .env("PROVGEN_CACHE", self.cache.path()))
    }

    #[track_caller]
    fn refuses(&self, arguments: &str) -> Ran {
        let before = self.project.files("");
        let ran = self.run(arguments).exits(1);
        assert!(self.project.files("") == before, "the checkout has changed");
        ran
    }
}

#[test]
fn an_update_moves_only_the_pin_and_reports_what_arrived() {
    let pinned = Pinned::new();
    let settings = pinned.project.read(SETTINGS);
    pinned.vendor.write("README", "no spec");
    pinned.vendor.commit();
    pinned.run("update").exits(0).says("No pin moved").says("The schema is unchanged.");
    assert_eq!(pinned.project.read(SETTINGS), settings);

    let old = pinned.vendor.git("rev-parse HEAD~");
    let tubs = pinned
        .spec
        .split("  /bins:")
        .nth(1)
        .unwrap()
        .split("components:")
        .next()
        .unwrap()
        .replace("&", "&t")
        .replace("*bin", "*tbin")
        .replace("*one", "*tone");
    let spec = with_new_fields(&pinned.spec)
        .replace("components:", &format!("  /tubs:{}components:", tubs.replace("/bins", "/tubs")));
    let new = pinned.publish(&spec);
    pinned
        .run("update --format markdown")
        .exits(0)
        .says(&format!("`depot`: `{old}` to `{new}`"))
        .says("`depot_store_crate.description`: is new (string)")
        .says("`depot_store_crate.access_token`: looks like a secret")
        .says(&format!("`audit` in `{CRATE}`: the spec marks it internal"))
        .says("`depot_tub` (`/tubs/{bin_id}`)")
        .says("a minor release: 1.1.0");
    let [old_sum, new_sum] = [&pinned.spec, &spec].map(|text| provgen_api::sha256(text.as_bytes()));
    let expected = settings
        .replace(&format!("  commit: {old}"), &format!("  commit: {new}"))
        .replace(&old_sum, &new_sum);
    assert_eq!(pinned.project.read(SETTINGS), expected);
    assert!(pinned.project.read("generated/depot/schema.lock").contains("description: string kept arrived"));
    pinned.run("check").exits(0);
}

#[test]
fn a_breaking_or_failing_update_leaves_the_checkout_as_it_was() {
    let pinned = Pinned::new();
    pinned.refuses("update --to nowhere").says("git could not download it");
    pinned.refuses("update --to depo=main").says("did you mean `depot`?");
    pinned.publish("no spec");
    pinned.refuses("update --allow-breaking").says("no OpenAPI document");
    pinned.publish(&pinned.spec.replace("        port: { type: integer }\n", ""));
    pinned
        .refuses("update --allow-breaking")
        .says(&format!("{CRATE}:4: /crates/{{crate_id}} has no field `port`"));

    pinned.publish(&pinned.spec.replace("        note: { type: string }\n", ""));
    pinned.vendor.git("tag --annotate --message=second v2");
    pinned.publish("no spec");
    let report = pinned.refuses("update --to depot=v2 --json").json();
    assert_eq!(
        (&report["applied"], &report["findings"][0]["rule"], &report["api_fields"][0]["removed"][0]),
        (&false.into(), &"field-removed".into(), &"note".into())
    );
    pinned.run("update --to v2 --allow-breaking").exits(0);
    assert!(
        pinned
            .project
            .read("overrides/depot/guides/upgrading-to-2-0-0.md")
            .contains("`depot_store_crate.note`: is removed. Remove it")
    );
    pinned.run("generate").exits(0).says("0 files changed");
}

#[test]
fn what_a_new_spec_makes_needless_is_reported_at_its_line() {
    let pinned = Pinned::new();
    let corrections = "- { reason: It is., message: Crate, field: note, secret: true }\n- { reason: It is there., message: Crate, field: description, add: true }\n";
    pinned.project.write("specs/depot/corrections.yaml", corrections);
    let line = pinned.project.edit(CRATE, "  rack: { omit: true }", "  rack: { deprecated: true }");
    pinned.run("generate").exits(0);
    let spec = pinned
        .spec
        .replace("note: { type: string", "note: { format: password, type: string")
        .replace("rack: { type", "rack: { deprecated: true, type");
    pinned.publish(&with_new_fields(&spec));
    pinned
        .run("update")
        .exits(0)
        .says("corrections.yaml:1: the spec says so of `Crate.note`")
        .says("corrections.yaml:2: the spec now has this field")
        .says(&format!("{CRATE}:{line}: the spec deprecates `rack`"));
    pinned.run("update").exits(0).never_says("needless");
}

#[test]
fn a_cloud_that_holds_arrivals_takes_them_when_told_to() {
    let pinned = Pinned::new();
    pinned.project.edit(SETTINGS, "habits:", "arrivals: hold\r\nhabits:");
    pinned.publish(&with_new_fields(&pinned.spec));
    pinned
        .run("update")
        .exits(0)
        .says(&format!("seal.maker in {CRATE}: it is new"))
        .says("The schema is unchanged.");
    pinned.run("update --accept").exits(0).says("depot_store_crate.seal.maker: is new");
    pinned.run("check").exits(0);
}

#[test]
fn a_url_is_pinned_anew_though_what_it_served_before_is_gone() {
    let project = first_release();
    project.run("generate --cloud depot").exits(0);
    let (old, new) = (project.read(SPEC), with_new_fields(&project.read(SPEC)));
    let server = Scripted::answering(&[("GET /api.yaml", "200 OK", &new)]);
    project.edit(
        SETTINGS,
        "path: _spec/depot.yaml",
        &format!("url: '{}/api.yaml', sha256: {}", server.address, provgen_api::sha256(old.as_bytes())),
    );
    let mut update = project.command("update --cloud depot");
    run(update.env("PROVGEN_CACHE", project.path().join("cache")).env("no_proxy", "127.0.0.1"))
        .exits(0)
        .says("description: is new");
    assert!(project.read(SETTINGS).contains(&provgen_api::sha256(new.as_bytes())));
}

#[test]
#[ignore = "compiles hooks"]
fn a_hook_that_no_longer_fits_is_reported_at_its_line() {
    let pinned = Pinned::new();
    let hook = "use provgen_runtime::hooks::*;\n\npub fn decode(state: &mut Value) {\n    super::attr::NOTE.set(state, \"\");\n}\n";
    pinned.project.write("overrides/depot/store/crate.rs", hook);
    pinned.publish(&pinned.spec.replace("        note: { type: string }\n", ""));
    pinned
        .refuses("update --allow-breaking")
        .says("overrides/depot/store/crate.rs:4: this hook no longer compiles");
}

#[test]
#[ignore = "needs actionlint"]
fn init_writes_an_update_workflow_that_actionlint_accepts_and_overwrites_none() {
    let (project, path) = (first_release(), ".github/workflows/update-depot.yml");
    project.run("init nothing --workflow").exits(1).says("there is no cloud `nothing`");
    project.run("init depot --workflow").exits(0);
    run(Command::new("actionlint").arg(project.path().join(path))).exits(0);
    assert!(project.read(path).contains("gen update --cloud depot"));
    project.write(path, "mine");
    project.run("init depot --workflow").exits(1).says("already exists");
    assert_eq!(project.read(path), "mine");
}
