//! The OpenAPI reader, on small specs and on published ones.

#[path = "openapi/errors.rs"]
mod errors;
#[path = "openapi/methods.rs"]
mod methods;
#[path = "openapi/services.rs"]
mod services;
#[path = "openapi/shapes.rs"]
mod shapes;
#[path = "openapi/shared.rs"]
mod shared;

use std::fs;

use provgen_core::Collection;
use provgen_model::{Api, Field};
use tempfile::TempDir;

const ENTRY: &str = "project/spec/api.yaml";

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn read_folder(folder: &TempDir) -> Result<Api, String> {
    provgen_api::openapi::read(&folder.path().join(ENTRY), "", &[]).map_err(|error| format!("{error:#}"))
}

fn read(text: &str) -> Api {
    read_folder(&folder_of(&[(ENTRY, text)])).unwrap()
}

/// A document with these paths and schemas, in which `@Pet` is short for a reference.
fn document(paths: &str, schemas: &str) -> String {
    let text = format!("openapi: 3.1.0\npaths: {{{paths}}}\ncomponents: {{schemas: {{{schemas}}}}}");
    let references = regex::Regex::new(r"@(\w+)").unwrap();
    references.replace_all(&text, "{$$ref: '#/components/schemas/$1'}").into_owned()
}

/// Each field as `name: Type`, with `!` after the name if it is required.
fn fields(api: &Api, message: &str) -> Vec<String> {
    let describe = |field: &Field| {
        let ty = format!("{:?}", field.ty).replace('"', "");
        let ty =
            if field.collection == Collection::One { ty } else { format!("{:?} of {ty}", field.collection) };
        format!("{}{}: {ty}", field.name, if field.required { "!" } else { "" })
    };
    api.messages[message].fields.iter().map(describe).collect()
}
