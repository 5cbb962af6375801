//! Typed programs, on the SDKs that Pulumi generates from Yandex's schema.

use std::fs;
use std::path::PathBuf;

use provgen_e2e::{Cloud, Ran, Stack, root, run};

fn installed(path: &str) -> PathBuf {
    root().join("target/tools/pulumi-sdks").join(path)
}

/// A project with the SDK in `sdk/<language>`, and this program of ours.
///
/// Also gives the program with one wrong type, to show that a checker sees the SDK's types.
fn project<'a>(cloud: &'a Cloud, language: &str, program: &str) -> (Stack<'a>, String) {
    let (stack, plugin) = (Stack::new(cloud), root().join("generated/yandex/bin/pulumi-resource-yandex"));
    stack.run(&format!("package gen-sdk --language {language} {}", plugin.display())).exits(0);
    let text = fs::read_to_string(root().join("tests/e2e/pulumi").join(program)).unwrap();
    fs::write(stack.path().join(program), &text).unwrap();
    (stack, text.replace("nat: true", "nat: 1").replace("nat=True", "nat=\"yes\""))
}

fn assert_deployed(cloud: &Cloud, ran: Ran) {
    let address = ran.exits(0).stdout.trim().to_owned();
    assert!(address.contains('.') && cloud.objects().to_string().contains(&address), "{address}");
    assert_eq!(
        cloud.mutating_methods(),
        ["NetworkService.Create", "SubnetService.Create", "InstanceService.Create"]
    );
}

#[test]
#[ignore = "needs Pulumi"]
fn a_typescript_program_passes_its_type_checker_and_deploys_a_vm() {
    let cloud = Cloud::start(&[]);
    let (stack, wrong) = project(&cloud, "nodejs", "vm.ts");
    std::os::unix::fs::symlink(installed("node_modules"), stack.path().join("node_modules")).unwrap();
    fs::write(stack.path().join("wrong.ts"), wrong).unwrap();
    let options = "--strict --skipLibCheck --module node16 --target es2022 vm.ts wrong.ts";
    let checked = run(stack.program(installed("node_modules/.bin/tsc")).args(options.split(' ')));
    let errors: Vec<&str> = checked.stdout.lines().filter(|line| line.contains("error TS")).collect();
    assert!(matches!(errors[..], [only] if only.starts_with("wrong.ts")), "{}", checked.stdout);
    assert_deployed(&cloud, run(stack.program("node").arg("vm.js")));
}

#[test]
#[ignore = "needs Pulumi"]
fn a_python_program_passes_its_type_checker_and_deploys_a_vm() {
    let cloud = Cloud::start(&[]);
    let (stack, wrong) = project(&cloud, "python", "vm.py");
    let sdk = stack.path().join("sdk/python");
    fs::write(stack.path().join("wrong.py"), wrong).unwrap();
    let options = ["--strict", "--follow-imports=silent", "vm.py", "wrong.py"];
    let checked = run(stack.program(installed("python/bin/mypy")).env("MYPYPATH", &sdk).args(options));
    let errors: Vec<&str> = checked.stdout.lines().filter(|line| line.contains(": error:")).collect();
    assert!(matches!(errors[..], [only] if only.starts_with("wrong.py")), "{}", checked.stdout);

    // The SDK reads its own version from an installation's metadata.
    let metadata = sdk.join("pulumi_yandex.dist-info");
    let project = fs::read_to_string(sdk.join("pyproject.toml")).unwrap();
    let version = project.lines().find_map(|line| line.trim().strip_prefix("version = ")).unwrap();
    fs::create_dir(&metadata).unwrap();
    fs::write(
        metadata.join("METADATA"),
        format!("Name: pulumi_yandex\nVersion: {}\n", version.trim_matches('"')),
    )
    .unwrap();
    assert_deployed(
        &cloud,
        run(stack.program(installed("python/bin/python")).env("PYTHONPATH", sdk).arg("vm.py")),
    );
}
