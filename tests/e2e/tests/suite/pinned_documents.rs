//! OpenAPI documents that are pinned by a git commit or by a URL.

use provgen_e2e::{Ran, Scratch, Scripted, root, run};

fn hosting() -> String {
    std::fs::read_to_string(root().join("specs/example/_spec/hosting.yaml")).unwrap()
}

fn checksum(text: &str) -> String {
    provgen_api::sha256(text.as_bytes())
}

/// Generates a cloud from these sources, with a cache of the project's own.
fn generate(project: &Scratch, sources: &str) -> Ran {
    let settings = "title: Acme\nversion: 1.0.0\naddress: example/acme\narguments: { endpoint: { description: Where. } }";
    project.write("specs/acme/cloud.yaml", format!("{settings}\nsources:\n{sources}"));
    project.write("specs/acme/hosting/project.yaml", "api: /projects/{project_id}");
    let mut command = project.command("generate --cloud acme");
    run(command
        .env("PROVGEN_CACHE", project.path().join("cache"))
        .env("PROVGEN_MIRROR", project.path().join("mirror"))
        .env("no_proxy", "127.0.0.1"))
}

#[test]
fn a_git_source_is_the_file_at_its_commit_and_is_fetched_once() {
    let (repository, project) = (Scratch::empty(), Scratch::empty());

    for text in [hosting(), "no spec".to_owned()] {
        repository.write("api/spec.yaml", text);
        repository.commit();
    }
    let pin = format!(
        "  spec.yaml:\n    git: file://{}\n    commit: {}\n    path: api/spec.yaml\n",
        repository.path().display(),
        repository.git("rev-parse HEAD~")
    );
    generate(&project, &format!("{pin}    sha256: {}", checksum("other")))
        .exits(1)
        .says("cloud.yaml:6: wrong checksum");
    generate(&project, &pin.replace("api/", "nowhere/")).exits(1).says("git could not download it");
    let pins = [format!("{pin}    sha256: {}", checksum(&hosting())), pin];
    pins.iter().for_each(|pin| {
        drop(generate(&project, pin).exits(0).says("Fetching spec.yaml").says("1 resources"))
    });
    drop(repository);
    pins.iter().for_each(|pin| drop(generate(&project, pin).exits(0).never_says("Fetching")));

    // A mirror's copy stands in for a commit, but is not kept as that commit.
    project.write("mirror/acme/spec.yaml", "no spec");
    generate(&project, &pins[1]).exits(1).says("no OpenAPI document");
    std::fs::remove_dir_all(project.path().join("mirror")).unwrap();
    generate(&project, &pins[1]).exits(0);
}

#[test]
fn a_reference_reaches_the_network_only_as_a_pinned_source() {
    let (project, types) = (Scratch::empty(), "Tier: { type: string, enum: [bronze, silver] }");
    let library = Scripted::answering(&[("GET /types.yaml", "200 OK", types)]);
    let reference = format!("{{ $ref: '{}/types.yaml#/Tier' }}", library.address);
    let spec = hosting().replace("backups: {", &format!("rank: {reference}\n        backups: {{"));
    let server = Scripted::answering(&[("GET /spec.yaml", "200 OK", &spec)]);
    let source = |name: &str, server: &Scripted, text: &str| {
        format!("  {name}:\n    url: {}/{name}\n    sha256: {}\n", server.address, checksum(text))
    };
    let own = source("spec.yaml", &server, &spec);
    generate(&project, &own).exits(1).says("references to the network are never followed");
    assert_eq!(library.requests(), [""; 0]);
    generate(&project, &format!("{own}{}    library: true", source("types.yaml", &library, types))).exits(0);
    assert!(project.read("generated/acme/schema.lock").contains("values=bronze,silver"));
    assert_eq!((server.requests().len(), library.requests().len()), (1, 1));
}
