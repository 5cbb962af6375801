//! Takes descriptors and comments out of a wheel of generated Python, without running it.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use prost::Message;
use rayon::prelude::*;
use zip::ZipArchive;

use super::{FileHeader, Files, python_literal, python_stubs};

const MAX_UNPACKED_BYTES: u128 = 1 << 30;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

struct Module {
    name: String,
    descriptor: Vec<u8>,
    comments: Vec<(String, String)>,
}

pub(super) fn read(bytes: &[u8], files: &mut Files) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut unpacked = 0;
    let mut paths = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        unpacked += u128::from(entry.size());
        paths.extend(Some(entry.name()?.into_owned()).filter(|path| path.ends_with("_pb2.py")));
    }
    ensure!(unpacked <= MAX_UNPACKED_BYTES, "it unpacks to more than 1 GiB");
    let modules: Vec<Option<Module>> = paths
        .par_iter()
        .map_with(archive, |archive, path| read_module(archive, path).with_context(|| format!("in {path}")))
        .collect::<Result<_>>()?;
    ensure!(modules.iter().any(Option::is_some), "it holds no `_pb2.py` file with a descriptor");
    for module in modules.into_iter().flatten() {
        files.encoded.insert(module.name, module.descriptor);
        files.comments.extend(module.comments);
    }
    Ok(())
}

/// Gives nothing for a module that only re-exports another.
fn read_module(archive: &mut Archive, path: &str) -> Result<Option<Module>> {
    let code = read_text(archive, path)?;
    let Some((_, argument)) = code.split_once("AddSerializedFile(") else { return Ok(None) };
    let descriptor = python_literal::parse_bytes(argument.trim_start())?;
    let header = FileHeader::decode(descriptor.as_slice())?;
    let mut comments = Vec::new();
    for ending in [".pyi", "_grpc.pyi"] {
        let stubs = read_text(archive, &format!("{}{ending}", path.trim_end_matches(".py")))?;
        comments.extend(python_stubs::comments(&stubs, &header.package));
    }
    Ok(Some(Module { name: header.name, descriptor, comments }))
}

/// A file that the wheel lacks reads as empty, as stubs are optional.
fn read_text(archive: &mut Archive, path: &str) -> Result<String> {
    let mut text = String::new();
    if let Some(index) = archive.index_for_name(path) {
        let entry = archive.by_index(index)?;
        let stated_size = entry.size();
        entry.take(stated_size).read_to_string(&mut text)?;
    }
    Ok(text)
}
