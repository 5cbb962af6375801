//! `gen init` and `gen discover`.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use provgen_api::{Document, Fetched};
use provgen_codegen::file_schemas::FileKind;
use provgen_codegen::{Discovery, Project, SPEC_FOLDER};
use walkdir::WalkDir;

use super::Run;
use super::workflow::Workflow;
use crate::arguments::Start;
use crate::editors;
use crate::pipeline::{self, print, reporting, status};

pub(super) fn init(folder: &Path, name: &str, start: &Start, as_json: bool) -> Result<()> {
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit());
    ensure!(is_name, "a cloud's name must be lower-case letters and digits, beginning with a letter");
    let root = Project::find(folder).map_or_else(|_| folder.to_owned(), |project| project.root);
    let workflow = start.workflow.then(|| Workflow::new(&root, name)).transpose()?;
    match start.openapi.as_ref().or(start.proto.as_ref()).or(start.crd.as_ref()) {
        Some(spec) => start_cloud(&root, name, spec, start.proto.is_some(), as_json)?,
        None => ensure!(
            root.join("specs").join(name).is_dir(),
            "there is no cloud `{name}`; give --openapi, --proto or --crd to start it"
        ),
    }
    workflow.map_or(Ok(()), Workflow::write)
}

/// Builds the cloud in a scratch project, and moves it into place only once it is whole.
fn start_cloud(root: &Path, name: &str, original: &Path, is_proto: bool, as_json: bool) -> Result<()> {
    let place = root.join("specs").join(name);
    ensure!(!place.exists(), "{} already exists; `gen discover --write` adds to it", place.display());
    let scratch = tempfile::Builder::new()
        .prefix(".init")
        .tempdir_in(root)
        .with_context(|| format!("cannot write to {}", root.display()))?;
    let cloud_folder = scratch.path().join("specs").join(name);

    let original = original.canonicalize().with_context(|| format!("cannot open {}", original.display()))?;
    ensure!(original.is_dir() == is_proto, "--openapi and --crd take a file, and --proto a folder");
    let mut protobuf = provgen_api::protobuf::Settings::default();
    if is_proto {
        protobuf.rest = provgen_api::protobuf::packages_in(&original)?;
    }
    let read = |path: &Path| {
        let source = if path.is_dir() {
            Fetched::Folder(path.to_owned())
        } else {
            Fetched::Document(Document { path: path.to_owned(), ..Document::default() })
        };
        provgen_api::read(&[source], &protobuf)
    };
    let api = read(&original)?.api;
    let copy = copy_spec(&original, &cloud_folder)?;
    // A document that refers to other files has to stay among them.
    let source = if read(&cloud_folder.join(&copy)).is_ok() {
        copy
    } else {
        fs::remove_dir_all(cloud_folder.join(SPEC_FOLDER))?;
        original.display().to_string()
    };
    let (path, settings) =
        (format!("specs/{name}/cloud.yaml"), provgen_codegen::starter(name, &api, &source, &protobuf.rest));
    fs::write(scratch.path().join(&path), editors::schema_line(FileKind::Cloud, &path) + &settings)?;
    let run = Run { project: Project { root: scratch.path().to_owned() }, as_json, afresh: true };
    let (discovery, notes) = run.draft(name, true, None)?;
    editors::write_missing_schemas(root)?;
    fs::create_dir_all(root.join("specs"))
        .and_then(|()| fs::rename(&cloud_folder, &place))
        .with_context(|| format!("cannot write {}", place.display()))?;
    run.report(&discovery, &notes)?;
    status("Created", &format!("specs/{name}; next, run `gen build --cloud {name}`"));
    Ok(())
}

/// Gives the copy's path from the cloud's folder.
fn copy_spec(original: &Path, cloud_folder: &Path) -> Result<String> {
    let base = if original.is_dir() { original } else { original.parent().unwrap_or(original) };
    for entry in WalkDir::new(original).follow_links(true) {
        let path = entry?.into_path();
        if path.is_file() && (path == original || path.extension().is_some_and(|ending| ending == "proto")) {
            let copy = cloud_folder.join(SPEC_FOLDER).join(path.strip_prefix(base)?);
            fs::create_dir_all(copy.parent().unwrap_or(cloud_folder))?;
            fs::write(copy, fs::read(&path)?)?;
        }
    }
    let file = original.file_name().filter(|_| original.is_file());
    Ok(file.map_or(SPEC_FOLDER.to_owned(), |file| format!("{SPEC_FOLDER}/{}", file.display())))
}

impl Run {
    pub(super) fn discover(&self, cloud: &str, write: bool, like: Option<&Path>) -> Result<()> {
        let (discovery, notes) = self.draft(cloud, write, like)?;
        self.report(&discovery, &notes)
    }

    /// Gives the readers' notes too. It never overwrites a file.
    fn draft(&self, name: &str, write: bool, like: Option<&Path>) -> Result<(Discovery, Vec<String>)> {
        let (cloud, spec) =
            reporting(name, self.as_json, |problems| pipeline::read(&self.project, name, problems))?;
        let discovery = match like {
            None => provgen_codegen::discover(&cloud, &spec.api),
            Some(path) => {
                let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
                provgen_codegen::parity::discover_like(
                    &cloud,
                    &spec.api,
                    &crate::locks::foreign(&path.display().to_string(), &bytes, name)?,
                )
            }
        };
        for draft in discovery.found.iter().filter(|_| write) {
            let path = self.project.root.join(&draft.path);
            let text = editors::schema_line(FileKind::Definition, &draft.path) + &draft.definition;
            let created =
                fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| fs::File::create_new(&path));
            created
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(|| format!("cannot create {}", draft.path))?;
        }
        Ok((discovery, spec.api.about.notes))
    }

    fn report(&self, Discovery { found, near_misses }: &Discovery, notes: &[String]) -> Result<()> {
        if self.as_json {
            return print(serde_json::json!({ "found": found, "near_misses": near_misses, "notes": notes }));
        }
        let found: Vec<String> =
            found.iter().map(|draft| format!("{} ({})", draft.resource, draft.service)).collect();
        let missed: Vec<String> =
            near_misses.iter().map(|miss| format!("{}: {}", miss.service, miss.reason)).collect();
        for (heading, lines) in [("Notes on the spec", notes), ("Left out", &missed), ("Found", &found)] {
            if !lines.is_empty() {
                print(format!("{heading}:\n  {}\n", lines.join("\n  ")))?;
            }
        }
        if found.is_empty() {
            print("The spec was read, but offers no new resource: nothing else can be both created and read.")
        } else {
            Ok(())
        }
    }
}
