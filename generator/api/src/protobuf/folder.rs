//! Compiles folders of `.proto` files. Each folder is an import root.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use miette::Diagnostic;
use prost::Message;
use prost_reflect::{DescriptorPool, FileDescriptor};
use protox::file::{File, FileResolver, GoogleFileResolver};
use walkdir::WalkDir;

use super::{EncodedSet, FileHeader, Files};

struct Resolver {
    sources: BTreeMap<String, (PathBuf, String)>,
    /// Files from wheels, which the folders may import.
    compiled: BTreeMap<String, Vec<u8>>,
}

impl FileResolver for Resolver {
    fn open_file(&self, name: &str) -> Result<File, protox::Error> {
        match (self.sources.get(name), self.compiled.get(name)) {
            (Some((_, text)), _) => File::from_source(name, text),
            (None, Some(bytes)) => {
                File::decode_file_descriptor_proto(bytes.as_slice()).map_err(protox::Error::new)
            }
            (None, None) => GoogleFileResolver::new().open_file(name),
        }
    }
}

pub(super) fn compile(folders: &[&Path], files: &mut Files) -> Result<()> {
    if folders.is_empty() {
        return Ok(());
    }
    let mut sources = BTreeMap::new();
    for folder in folders {
        let found = read_sources(folder)?;
        ensure!(!found.is_empty(), "{} holds no .proto file", folder.display());
        sources.extend(found);
    }
    let resolver = Resolver { sources: sources.clone(), compiled: files.encoded.clone() };
    let mut compiler = protox::Compiler::with_file_resolver(resolver);
    compiler.include_imports(true).include_source_info(true);
    compiler.open_files(sources.keys()).map_err(|error| located(&error, &sources))?;
    for encoded in EncodedSet::decode(compiler.encode_file_descriptor_set().as_slice())?.files {
        files.encoded.insert(FileHeader::decode(encoded.as_slice())?.name, encoded);
    }
    collect_comments(&compiler.descriptor_pool(), &mut files.comments);
    Ok(())
}

fn read_sources(folder: &Path) -> Result<BTreeMap<String, (PathBuf, String)>> {
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "proto") {
            let parts: Vec<_> =
                path.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
            let text = fs::read_to_string(&path).map_err(|error| anyhow!("{}: {error}", path.display()))?;
            sources.insert(parts.join("/"), (path.clone(), text.trim_start_matches('\u{feff}').to_owned()));
        }
    }
    Ok(sources)
}

fn located(error: &protox::Error, sources: &BTreeMap<String, (PathBuf, String)>) -> anyhow::Error {
    let Some((path, text)) = error.file().and_then(|name| sources.get(name)) else {
        return anyhow!("{error}");
    };
    let offset = error.labels().and_then(Iterator::last).map_or(text.len(), |label| label.offset());
    let line = text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
    anyhow!("{}:{line}: {error}", path.display())
}

fn collect_comments(pool: &DescriptorPool, comments: &mut HashMap<String, String>) {
    let mut by_place = HashMap::new();
    for file in pool.files() {
        for location in file.file_descriptor_proto().source_code_info.iter().flat_map(|info| &info.location) {
            let blocks: Vec<&str> = (location.leading_detached_comments.iter())
                .chain(&location.leading_comments)
                .chain(&location.trailing_comments)
                .map(|block| block.trim_end())
                .collect();
            if !blocks.is_empty() {
                by_place.insert((file.name().to_owned(), location.path.clone()), blocks.join("\n\n"));
            }
        }
    }
    let mut record = |file: FileDescriptor, path: &[i32], name: &str| {
        if let Some(text) = by_place.remove(&(file.name().to_owned(), path.to_vec())) {
            comments.insert(name.to_owned(), text);
        }
    };
    for message in pool.all_messages() {
        record(message.parent_file(), message.path(), message.full_name());
        message.fields().for_each(|field| record(field.parent_file(), field.path(), field.full_name()));
    }
    for value in pool.all_enums().flat_map(|listing| listing.values().collect::<Vec<_>>()) {
        record(
            value.parent_file(),
            value.path(),
            &format!("{}.{}", value.parent_enum().full_name(), value.name()),
        );
    }
    for service in pool.services() {
        record(service.parent_file(), service.path(), service.full_name());
        service.methods().for_each(|method| record(method.parent_file(), method.path(), method.full_name()));
    }
}
