//! What an edit to a spec or a definition does to the schema, and what is said of it.

mod arrivals;
mod locks;
mod rules;

use std::fs;

use provgen_codegen::changes::{Changes, compare};
use provgen_codegen::model::Provider;
use provgen_codegen::schema::{self, Schema};
use provgen_codegen::{Problems, Project, Released};

const SPEC: &str = "
openapi: 3.0.3
info: { title: Things, version: '1' }
paths:
  /shops/{shop}/things:
    parameters: [{ name: shop, in: path, required: true, schema: { type: string } }]
    post: { requestBody: &whole { content: { application/json: { schema: { $ref: '#/components/schemas/Thing' } } } }, responses: &one { '200': *whole } }
  /shops/{shop}/things/{thing_id}:
    parameters:
      - { name: shop, in: path, required: true, schema: { type: string } }
      - { name: thing_id, in: path, required: true, schema: { type: string } }
    get: { responses: *one }
    patch: { requestBody: *whole, responses: *one }
    delete: { responses: { '204': { description: Gone. } } }
components:
  schemas:
    Thing: { type: object, KEYWORDS properties: { id: { type: string, readOnly: true }, name: { type: string }, PROPERTIES } }
";

const CLOUD: &str = "
title: Things
version: 1.4.2
address: test/shop
sources: { things: { path: _spec/things.yaml } }
arguments: { endpoint: { description: The address., variable: ENDPOINT } }
habits: { owned: [description, '*_id'] }
";

/// One state of a project with one resource, as `properties | definition | keywords of the object | edit`.
/// An edit, `old => new`, applies to every file.
fn resolve_after(lock: Option<&Schema>, state: &str) -> (Provider, Problems) {
    let parts: Vec<&str> = state.split('|').map(str::trim).chain([""; 3]).collect();
    let keywords = if parts[2].is_empty() { String::new() } else { format!("{},", parts[2]) };
    let (old, new) = parts[3].split_once(" => ").unwrap_or_default();
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("cloud.yaml", CLOUD.to_owned()),
        ("_spec/things.yaml", SPEC.replace("PROPERTIES", parts[0]).replace("KEYWORDS", &keywords)),
        ("store/thing.yaml", format!("{{ api: '/shops/{{shop}}/things/{{thing_id}}', {} }}", parts[1])),
    ] {
        let path = folder.path().join("specs/shop").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace(old, new)).unwrap();
    }
    let (project, mut problems) = (Project { root: folder.path().to_owned() }, Problems::default());
    let cloud = project.load("shop", &mut problems).unwrap();
    let spec =
        cloud.as_ref().and_then(|cloud| cloud.read(&cloud.fetch(&|_| {}, &mut problems)?, &mut problems));
    let (cloud, spec) = cloud.zip(spec).unwrap_or_else(|| panic!("{state}: {problems:?}"));
    let provider = provgen_codegen::resolve(
        &cloud,
        &spec.api,
        Released { lock, accepts_arrivals: false },
        &mut problems,
    );
    problems.take_hints();
    (provider, problems)
}

/// The lock after each state in turn, read back from its text, with the last one's problems.
fn evolve(states: &[&str]) -> (Schema, Vec<String>) {
    let mut last: Option<(Schema, Vec<String>)> = None;
    for state in states {
        let (provider, mut problems) = resolve_after(last.as_ref().map(|(lock, _)| lock), state);
        let lock = schema::parse("lock", &provider.schema.to_string(), &mut problems).unwrap();
        assert_eq!(lock, provider.schema, "{state}");
        last = Some((lock, problems.0.into_iter().map(|problem| problem.message).collect()));
    }
    last.unwrap()
}

fn changes(old: &str, new: &str) -> Changes {
    let (lock, _) = evolve(&[old]);
    let (provider, problems) = resolve_after(Some(&lock), new);
    assert!(!problems.has_errors(), "{new}: {problems:?}");
    compare(&lock, &provider.schema)
}
