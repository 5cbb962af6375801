//! `gen package`, checked by the tools that will meet its output.

use std::fs;
use std::path::Path;
use std::process::Command;

use provgen_e2e::{Cloud, Folder, Ran, Scratch, Stack, generator, root, run};

const SPEC: &str = "specs/parcel/_spec/hosting.yaml";

fn project() -> Scratch {
    let project = Scratch::empty();
    run(project.command("init parcel --openapi").arg(root().join("specs/example/_spec/hosting.yaml")))
        .exits(0);
    project
}

fn gpg(home: &Path, arguments: &[&str]) -> Ran {
    run(Command::new("gpg").env("GNUPGHOME", home).arg("--batch").args(arguments))
}

#[test]
#[ignore = "compiles a provider"]
fn a_signed_release_installs_from_its_mirror_with_a_lock_file_and_applies() {
    let (project, keys) = (project(), tempfile::tempdir().unwrap());
    gpg(keys.path(), &["--passphrase", "", "--quick-generate-key", "releases@example.com", "rsa2048"])
        .exits(0);
    let package = |options: &str| {
        run(project.command(&format!("package --cloud parcel {options}")).env("GNUPGHOME", keys.path()))
    };
    package("--version 1.2.0 --sign nobody@example.com").exits(1).says("gpg could not sign");
    assert!(project.files("dist").is_empty());
    package("--version 1.2.0 --sign releases@example.com").exits(0);

    let release = project.path().join("dist/parcel/1.2.0");
    let sums = release.join("terraform-provider-parcel_1.2.0_SHA256SUMS").display().to_string();
    gpg(keys.path(), &["--verify", &format!("{sums}.sig"), &sums]).exits(0).says("Good signature");
    run(Command::new("gpgconf").env("GNUPGHOME", keys.path()).args(["--kill", "gpg-agent"]));
    assert!(!fs::read(format!("{sums}.sig")).unwrap().starts_with(b"-----"));
    run(Command::new("sha256sum").current_dir(&release).args(["--check", "--strict", &sums]))
        .exits(0)
        .says(".zip: OK")
        .says("_manifest.json: OK");

    let cloud = Cloud::start_with(&mut project.command("emulate --cloud parcel"));
    let address = project
        .read("specs/parcel/cloud.yaml")
        .lines()
        .find_map(|line| line.strip_prefix("address: ").map(str::to_owned))
        .unwrap();
    project.write(
        "mirror.tfrc",
        format!(
            "provider_installation {{\n  filesystem_mirror {{ path = {:?} }}\n}}\n",
            project.path().join("dist/mirror")
        ),
    );
    for program in ["terraform", "tofu"] {
        let folder = Folder::new(&cloud, program)
            .with("TF_CLI_CONFIG_FILE", project.path().join("mirror.tfrc").to_str().unwrap());
        let config = format!(
            "terraform {{\n  required_providers {{\n    parcel = {{ source = \"{address}\", version = \"~> 1.2\" }}\n  }}\n}}\n\
             resource \"parcel_project\" \"it\" {{ name = \"{program}\" }}\n"
        );
        folder.write(&config).run("init").exits(0).says("v1.2.0");
        assert!(fs::read_to_string(folder.path().join(".terraform.lock.hcl")).unwrap().contains("\"h1:"));
        folder.run("init -lockfile=readonly").exits(0);
        folder.converge(&config).says("1 added").never_says("overrides");
    }
    assert_eq!(cloud.mutations().len(), 2);

    // With no plugin on PATH, Pulumi takes the installed one.
    let (stack, path) = (Stack::new(&cloud), std::env::var_os("PATH").unwrap());
    let archive = release.read_dir().unwrap().flatten().map(|entry| entry.path());
    let archive = archive.filter(|path| path.extension().is_some_and(|ending| ending == "gz"));
    run(stack.command("plugin install resource parcel 1.2.0 --file").args(archive)).exits(0);
    stack.write("resources:\n  it:\n    type: parcel:project:Project\n    properties: { name: pulumi }\n");
    run(stack.command("up --yes --skip-preview").env("PATH", path)).exits(0).never_says("$PATH");
    assert_eq!(cloud.mutations().len(), 1);

    // A signature must not outlive the checksums that it was made for.
    let signed = project.files("dist");
    package("--version 1.2.0").exits(0);
    assert!(project.files("dist").len() + 1 == signed.len() && !Path::new(&format!("{sums}.sig")).exists());
    fs::write(&sums, "mine").unwrap();
    package("--version 1.2.0").exits(1).says("gen did not write these files").says("SHA256SUMS");
    assert_eq!(fs::read_to_string(&sums).unwrap(), "mine");
    package("--version 1.1.0").exits(1).says("lower than the last release, 1.2.0");
    project.edit(SPEC, "backups: {", "mirrors: {");
    package("--version 1.3.0").exits(1).says("1.3.0 is too small for the changes since 1.2.0");
}

#[test]
fn a_version_must_fit_the_changes_since_the_last_tag() {
    let project = project();
    project.run("generate --cloud parcel").exits(0);
    project.commit();
    project.git("tag parcel/v1.4.0");
    let package = |version: &str| {
        let folder = Scratch::empty();
        run(project.command(&format!("package --cloud parcel --version {version} --repo")).arg(folder.path()))
    };
    package("1.4").exits(1).says("the version must be like 1.2.3");
    package("1.3.9").exits(1).says("lower than the last release, 1.4.0");
    package("1.4.0").exits(0);
    project.edit(SPEC, "backups: {", "mirrors: { type: string }\n        backups: {");
    package("1.4.0").exits(1).says("1.4.0 is released already");
    package("1.4.1").exits(1).says("too small").says("a minor release: 1.5.0");
    package("1.5.0").exits(0);
    project.edit(SPEC, "backups: {", "copies: {");
    package("1.5.0").exits(1).says("parcel_project.backups: is removed").says("a major release: 2.0.0");
    package("2.0.0-beta.1").exits(0);
    project.run("package --cloud parcel --version 2.0.0 --target plan9_mips").exits(1).says("linux_arm64");
}

#[test]
fn a_repository_keeps_every_file_that_gen_did_not_write() {
    let (project, repository) = (project(), Scratch::empty());
    let export = |version: &str| {
        run(project
            .command(&format!("package --cloud parcel --version {version} --repo"))
            .arg(repository.path()))
    };
    repository.write("README.md", "mine");
    repository.write("Cargo.toml", "mine");
    export("0.1.0").exits(1).says("Cargo.toml");
    assert_eq!(repository.files("").len(), 2);
    fs::remove_file(repository.path().join("Cargo.toml")).unwrap();
    export("0.1.0").exits(0).says("Keeping your own README.md");

    repository.write("docs/guides/mine.md", "mine");
    repository.write("docs/resources/key.md", "mine");
    fs::remove_dir_all(project.path().join("specs/parcel/key")).unwrap();
    export("0.1.1").exits(1).says("too small");
    export("0.2.0").exits(0);
    assert!(!repository.path().join("docs/data-sources/key.md").exists());
    assert_eq!(
        ["README.md", "docs/guides/mine.md", "docs/resources/key.md"].map(|path| repository.read(path)),
        ["mine"; 3]
    );
}

#[test]
#[ignore = "compiles a provider"]
fn a_repository_builds_and_passes_its_tests_with_plain_cargo_and_its_workflow_is_valid() {
    let (project, repository) = (Scratch::of("example"), Scratch::empty());
    run(project.command("package --cloud example --version 1.0.0 --repo").arg(repository.path())).exits(0);
    drop(project);
    repository.commit();
    run(Command::new("actionlint").current_dir(repository.path())).exits(0);
    repository.cargo("build --release --locked").exits(0);
    repository
        .cargo("test --release --locked")
        .exits(0)
        .says("under_terraform ... ok")
        .says("example_hosting_preview ... ok");
    assert_eq!(repository.git("status --porcelain"), "");
}

fn check_docs(cloud: &str) {
    let repository = Scratch::empty();
    run(generator(root())
        .args(["package", "--cloud", cloud, "--out", "nowhere", "--repo"])
        .arg(repository.path()))
    .exits(0);
    let schema = Cloud::of(cloud, &[])
        .terraform_of(provgen_e2e::NEW_TERRAFORM)
        .write(&format!("provider \"{cloud}\" {{}}"))
        .run("providers schema -json")
        .exits(0)
        .json();
    repository.write("schema.json", schema.to_string());
    let validate = || {
        let mut command = Command::new("tfplugindocs");
        run(command.current_dir(repository.path()).args([
            "validate",
            "--providers-schema",
            "schema.json",
            "--provider-name",
            cloud,
        ]))
    };
    validate().exits(0);
    let page = repository.files("docs/resources").into_keys().next().unwrap();
    fs::remove_file(repository.path().join("docs/resources").join(page)).unwrap();
    validate().exits(1).says("missing documentation file");
}

#[test]
#[ignore = "needs tfplugindocs"]
fn hashicorps_validator_accepts_the_docs() {
    ["example", "yandex"].into_iter().for_each(check_docs);
}

mod shared {
    #[test]
    #[ignore = "needs tfplugindocs"]
    fn hashicorps_validator_accepts_the_docs_of_the_openapi_clouds() {
        ["ionoscloud", "scaleway"].into_iter().for_each(super::check_docs);
    }
}
