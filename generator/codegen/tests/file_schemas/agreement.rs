//! A schema takes what the parser takes, and refuses what it refuses.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use provgen_codegen::file_schemas::FileKind::{self, Cloud, Corrections, Coverage, Definition, Habits};
use provgen_codegen::{Problems, Project, SPEC_FOLDER};
use walkdir::WalkDir;

use crate::{repository, schema_of};

/// What a `cloud.yaml` must have, apart from its title.
const CLOUD: &str = "version: 1.0.0\naddress: test/shop\nsources: {}\narguments: {}\n";

/// Compiling also checks each schema against its draft.
static COMPILED: LazyLock<(Schemas, [(FileKind, SchemaIndex); 5])> = LazyLock::new(|| {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    let indices = FileKind::ALL.map(|kind| {
        let location = format!("urn:provgen:{}", kind.name());
        compiler.add_resource(&location, schema_of(kind)).unwrap();
        (kind, compiler.compile(&location, &mut schemas).unwrap())
    });
    (schemas, indices)
});

fn validate(kind: FileKind, text: &str) -> Result<(), String> {
    // As in YAML 1.2, which editors read, `on` and `no` are text.
    let options = serde_saphyr::options! { strict_booleans: true };
    let content = serde_saphyr::from_str_with_options(text, options).unwrap();
    let (schemas, indices) = &*COMPILED;
    let (_, index) = indices.iter().find(|(compiled, _)| *compiled == kind).unwrap();
    schemas.validate(&content, *index).map_err(|error| format!("{error:#}"))
}

fn is_parsed(kind: FileKind, text: &str) -> bool {
    let project = tempfile::tempdir().unwrap();
    let cloud = project.path().join("specs/shop");
    fs::create_dir_all(cloud.join("store")).unwrap();
    fs::write(cloud.join("cloud.yaml"), format!("{CLOUD}title: Shop")).unwrap();
    let folder = if matches!(kind, Definition | Habits) { cloud.join("store") } else { cloud };
    fs::write(folder.join(kind.name()).with_extension("yaml"), text).unwrap();
    let mut problems = Problems::default();
    Project { root: project.path().to_owned() }.load("shop", &mut problems).unwrap();
    !problems.has_errors()
}

/// A cloud's text is added to [`CLOUD`].
fn check(is_right: bool, cases: &[(FileKind, &str)]) {
    let disagreements = cases.iter().filter_map(|&(kind, case)| {
        let text = format!("{}{case}", if kind == Cloud { CLOUD } else { "" });
        let (by_schema, by_parser) = (validate(kind, &text), is_parsed(kind, &text));
        (by_schema.is_ok() != is_right || by_parser != is_right)
            .then(|| format!("{kind:?} {case:?}: parsed: {by_parser}, validated: {by_schema:?}"))
    });
    assert_eq!(disagreements.collect::<Vec<_>>(), [""; 0]);
}

fn kind_of(path: &Path) -> Option<FileKind> {
    let is_yaml = path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
    let is_in_product = path.ancestors().nth(2)?.join("cloud.yaml").is_file();
    let kind = match FileKind::named(path.file_stem()?.to_str()?) {
        Some(Cloud | Coverage) if is_in_product => Definition,
        named => named.unwrap_or(Definition),
    };
    let is_in_specs = path.iter().any(|part| part == "specs");
    let is_pulumi_program =
        !is_in_specs && path.iter().any(|part| part.to_string_lossy().ends_with("pulumi"));
    (is_yaml && !is_pulumi_program).then_some(kind)
}

#[test]
fn every_file_of_the_repository_is_valid() {
    let mut seen = Vec::new();
    for folder in ["specs", "examples", "tests/e2e/fixtures"] {
        let entries = WalkDir::new(repository().join(folder)).into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != SPEC_FOLDER) {
            let path = entry.unwrap().into_path();
            let Some(kind) = kind_of(&path) else { continue };
            if let Err(fault) = validate(kind, &fs::read_to_string(&path).unwrap()) {
                panic!("{}: {fault}", path.display());
            }
            seen.push(kind);
        }
    }
    assert!(FileKind::ALL.iter().all(|kind| seen.contains(kind)));
}

#[test]
fn loose_spellings_are_taken_by_both() {
    check(
        true,
        &[
            (Cloud, "title: 1984"),
            (Cloud, "title: Shop\nemulator: { environment: { PORT: 80, PLAINTEXT: true } }"),
            (Cloud, "title: Shop\napi: { read_parameters: { depth: 1 }, paging: {} }"),
            (Cloud, "title: Shop\napi:\nhabits: {}\nofficial:"),
            (Cloud, "title: Shop\napi: { auth: [{ header: { name: x-key, key: token } }] }"),
            (Definition, "api: S\nfields: {}\ntimeouts: {}\nuses: []\nwait:"),
            (Definition, "api: S\nfields:\n  size: {}\n  zone: { unit: null }"),
            (Definition, "api: S\nfields: { size: { default: { any: [1, null] }, values: { 1: 2.5 } } }"),
            (Definition, "api: S\nwait: { on: ready, pending: [false, 0] }\nretry_on: [409]"),
            (Definition, "api: S\naround_update: { of: [a], before: B, after: C, unless: [running, false] }"),
            (Definition, "api: S\ndeprecated: true\nrenamed_from: old\nmoved_from: [one, two]"),
            (Definition, "api: S\ndeprecated: Use another.\nupgrades: [{ rescaled: { size: { to: GiB } } }]"),
            (Habits, "{}"),
            (Habits, "# None yet.\n"),
            (Corrections, "[]"),
            (Corrections, "# None yet.\n"),
            (Coverage, "- { reason: Later., resources: [disk] }"),
        ],
    );
}

#[test]
fn wrong_files_are_refused_by_both() {
    check(
        false,
        &[
            (Cloud, ""),
            (Cloud, "title:"),
            (Cloud, "title: Shop\ntitel: Shop"),
            (Cloud, "title: Shop\narrivals: drop"),
            (Cloud, "title: Shop\nprotobuf: { options: { requried: a.b } }"),
            (Cloud, "title: Shop\nemulator: { uuids: yes }"),
            (Cloud, "title: Shop\napi: { operations: { poll: Get, tolerated_misses: -1 } }"),
            (Cloud, "title: Shop\napi: { auth: [{ digest: { token: token } }] }"),
            (Cloud, "title: Shop\napi: { auth: [{ bearer: { token: token, prefix: x } }] }"),
            (Cloud, "title: Shop\napi: { auth: [{ header: { name: x-key } }] }"),
            (Definition, ""),
            (Definition, "name: disk"),
            (Definition, "api: [S]"),
            (Definition, "api: S\nfeilds: {}"),
            (Definition, "api: S\nblocks: 1"),
            (Definition, "api: S\nuses:"),
            (Definition, "api: S\nfields:\n  size:"),
            (Definition, "api: S\nuses: Other"),
            (Definition, "api: S\niam: [owner]"),
            (Definition, "api: S\nwait: { on: status }"),
            (Definition, "api: S\ndeprecated: [soon]"),
            (Definition, "api: S\nfields: { size: GiB }"),
            (Definition, "api: S\nfields: { size: { units: GiB } }"),
            (Definition, "api: S\nfields: { size: { unit: gib } }"),
            (Definition, "api: S\nfields: { tags: { pairs: [name] } }"),
            (Definition, "api: S\nfields: { tags: { pairs: [name, value, more] } }"),
            (Definition, "api: S\nupgrades: [{ retyped: { size: float } }]"),
            (Habits, "api: S"),
            (Habits, "timeouts: { syntax: inline }"),
            (Corrections, "reason: Not in a list."),
            (Corrections, "- { message: Disk, field: size, remove: true }"),
            (Corrections, "- { reason: Wrong., message: Disk, field: size, type: float }"),
            (Coverage, "- { reason: Later., resource: [disk] }"),
        ],
    );
}
