//! Published specs, which are kept outside the repository.

use std::path::Path;

use provgen_model::{Api, Type};

fn read_all(folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/specs").join(folder);
    let mut count = 0;
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let is_spec = path.extension().is_some_and(|end| end == "json" || end == "yaml" || end == "yml");
        let is_fragment =
            path.iter().any(|part| part == "petstore-separate") && path.file_stem().unwrap() != "swagger";
        if is_spec && !is_fragment {
            let api =
                provgen_api::openapi::read(&path, "all", &[]).unwrap_or_else(|error| panic!("{error:#}"));
            assert_whole(&api, &path);
            count += 1;
        }
    }
    assert!(count > 0);
}

/// Every name that the model uses is one that it defines.
fn assert_whole(api: &Api, path: &Path) {
    let path = path.display();
    assert!(api.messages.keys().chain(api.enums.keys()).all(|name| name.starts_with("all.")), "{path}");
    for field in api.messages.values().flat_map(|message| &message.fields) {
        match &field.ty {
            Type::Message(name) => assert!(api.messages.contains_key(name), "{path}: {name}"),
            Type::Enum(name) => assert!(api.enums.contains_key(name), "{path}: {name}"),
            _ => {}
        }
    }
    for method in api.services.values().flat_map(|service| &service.methods) {
        assert_eq!(api.method(&method.full_name()), Some(method), "{path}");
        assert!(method.messages().all(|name| api.messages.contains_key(name)), "{path}: {}", method.name);
        let mut parameters = method.http.as_ref().unwrap().path_fields();
        assert!(
            parameters.all(|name| api.message(&method.request).field(name).is_some()),
            "{path}: {}",
            method.name
        );
    }
}

#[test]
fn scaleway() {
    read_all("scaleway");
}

#[test]
fn ionoscloud() {
    read_all("ionoscloud");
}

#[test]
fn samples() {
    read_all("openapi-samples");
}
