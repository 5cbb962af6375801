//! What a new user meets first: help, completions, and programs that are not installed.

use std::process::Command;

use provgen_e2e::{Scratch, root, run};

const NPM_CLOUD: &str = "title: Pets\nversion: 1.0.0\naddress: test/pets\narguments: { endpoint: { description: Where. } }\nsources:\n  pets:\n    npm: '@readme/oas-examples'\n    version: 5.19.1\n    path: 3.0/json/petstore.json\n    sha256: SUM\n";

#[test]
fn version_help_and_completions_need_no_project_and_piped_output_is_plain() {
    let nowhere = Scratch::empty();
    nowhere.run("--version").exits(0).says(concat!("gen ", env!("CARGO_PKG_VERSION")));
    nowhere.run("package --help").exits(0).says("Examples: gen package").never_says("\u{1b}");
    nowhere.write("gen.bash", nowhere.run("completions bash").exits(0).stdout);
    let complete =
        "source gen.bash; COMP_WORDS=(gen update --al); COMP_CWORD=2; _gen gen --al update; echo $COMPREPLY";
    run(Command::new("bash").current_dir(nowhere.path()).args(["-c", complete]))
        .exits(0)
        .says("--allow-breaking");
    nowhere.write("specs/broken/cloud.yaml", "titel: x");
    nowhere.run("check").exits(1).says("unknown key").never_says("\u{1b}");
}

#[test]
fn a_missing_program_is_named_with_what_to_install() {
    let project = Scratch::of("example");
    project.copy_in(&root().join("specs/yandex"), "specs/yandex");
    project.write("specs/pets/cloud.yaml", NPM_CLOUD.replace("SUM", &"0".repeat(64)));
    for (arguments, advice) in [
        ("build --cloud example", "install Rust"),
        ("sandbox --cloud example -- terraform plan", "install Terraform"),
        ("fetch --cloud yandex", "install Python 3 with pip"),
        ("fetch --cloud pets", "install Node.js with npm"),
        ("package --cloud example --sign me", "install GnuPG"),
    ] {
        let mut command = project.command(arguments);
        run(command
            .env("PATH", "")
            .env("PROVGEN_CACHE", project.path().join("cache"))
            .env_remove("PROVGEN_MIRROR"))
        .exits(1)
        .says(advice);
    }
}

#[test]
#[ignore = "needs npm"]
fn a_document_in_an_npm_package_is_pinned_and_updated() {
    let project = Scratch::empty();
    let generator =
        |arguments: &str| run(project.command(arguments).env("PROVGEN_CACHE", project.path().join("cache")));
    project.write("specs/pets/store/order.yaml", "api: /store/order/{orderId}");
    project.write("specs/pets/cloud.yaml", NPM_CLOUD.replace("SUM", &"a".repeat(64)));
    let refusal = generator("generate --cloud pets").exits(1).says("wrong checksum");
    let sum = &refusal.stderr.split("has sha256 ").nth(1).unwrap()[..64];
    project.write("specs/pets/cloud.yaml", NPM_CLOUD.replace("SUM", sum));
    generator("generate --cloud pets").exits(0).says("1 resources");
    generator("update --cloud pets --to 5.19.2").exits(0).says("pets: 5.19.1 to 5.19.2");
    project.edit("specs/pets/cloud.yaml", "path: 3.0", "path: ../3.0");
    generator("generate --cloud pets").exits(1).says("must lie within the package");
}
