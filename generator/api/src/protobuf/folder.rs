//! Compiles folders of `.proto` files. Each folder is an import root.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow, ensure};
use miette::Diagnostic;
use prost::Message;
use prost_reflect::{DescriptorPool, FileDescriptor};
use protox::file::{File, FileResolver, GoogleFileResolver};
use walkdir::WalkDir;

use super::{EncodedSet, FileHeader, Files};

struct Resolver {
    roots: Vec<PathBuf>,
    /// Files from wheels, which the folders may import.
    compiled: BTreeMap<String, Vec<u8>>,
}

impl FileResolver for Resolver {
    fn open_file(&self, name: &str) -> Result<File, protox::Error> {
        // A folder's own copy of a standard file may be in a newer syntax than the compiler's.
        if let Ok(standard) = GoogleFileResolver::new().open_file(name) {
            return Ok(standard);
        }
        match (place_of(&self.roots, name), self.compiled.get(name)) {
            (Some(path), _) => File::from_source(name, &text_of(&path).map_err(protox::Error::new)?),
            (None, Some(bytes)) => {
                File::decode_file_descriptor_proto(bytes.as_slice()).map_err(protox::Error::new)
            }
            (None, None) => Err(protox::Error::file_not_found(name)),
        }
    }
}

pub(super) fn compile(folders: &[&Path], files: &mut Files) -> Result<()> {
    if folders.is_empty() {
        return Ok(());
    }
    let mut names = BTreeSet::new();
    for folder in folders {
        let found = names_in(folder, "", usize::MAX)?;
        ensure!(!found.is_empty(), "{} holds no .proto file", folder.display());
        names.extend(found);
    }
    let compiler = compile_files(folders, names, files.encoded.clone())?;
    for encoded in EncodedSet::decode(compiler.encode_file_descriptor_set().as_slice())?.files {
        files.encoded.insert(FileHeader::decode(encoded.as_slice())?.name, encoded);
    }
    collect_comments(&compiler.descriptor_pool(), &mut files.comments);
    Ok(())
}

/// Reads only these files, and those that they import.
pub(super) fn compile_files(
    roots: &[&Path],
    names: BTreeSet<String>,
    compiled: BTreeMap<String, Vec<u8>>,
) -> Result<protox::Compiler> {
    let roots: Vec<PathBuf> = roots.iter().map(|root| root.to_path_buf()).collect();
    let mut compiler = protox::Compiler::with_file_resolver(Resolver { roots: roots.clone(), compiled });
    compiler.include_imports(true).include_source_info(true);
    compiler.open_files(names).map_err(|error| located(&error, &roots))?;
    Ok(compiler)
}

/// The files in a folder under the root, by the names that would import them.
pub(super) fn names_in(root: &Path, folder: &str, depth: usize) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in WalkDir::new(root.join(folder)).max_depth(depth).follow_links(true) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "proto") {
            let parts: Vec<_> = path.strip_prefix(root)?.iter().map(|part| part.to_string_lossy()).collect();
            names.insert(parts.join("/"));
        }
    }
    Ok(names)
}

/// A later root wins.
fn place_of(roots: &[PathBuf], name: &str) -> Option<PathBuf> {
    roots.iter().rev().map(|root| root.join(name)).find(|path| path.is_file())
}

pub(super) fn text_of(path: &Path) -> io::Result<String> {
    let text =
        fs::read_to_string(path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn located(error: &protox::Error, roots: &[PathBuf]) -> anyhow::Error {
    let path = error.file().and_then(|name| place_of(roots, name));
    let Some((text, path)) = path.and_then(|path| Some((text_of(&path).ok()?, path))) else {
        return anyhow!("{error}");
    };
    let offset = error.labels().and_then(Iterator::last).map_or(text.len(), |label| label.offset());
    let line = text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
    anyhow!("{}:{line}: {error}", path.display())
}

pub(super) fn collect_comments(pool: &DescriptorPool, comments: &mut HashMap<String, String>) {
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
