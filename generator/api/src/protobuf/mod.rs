//! Reads protobuf APIs, from Python wheels and from folders of `.proto` files.

mod descriptors;
mod folder;
mod lower;
mod options;
mod python_literal;
mod python_stubs;
mod range;
mod rest;
mod sentences;
mod wheel;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use prost::Message;
use prost_reflect::DescriptorPool;
use provgen_model::Api;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Fetched;
use crate::cache::{self, sha256};
pub use descriptors::Descriptors;
pub use options::OptionNames;
pub use rest::packages_in;

/// # Protobuf
///
/// How protobuf specs state constraints. `google.api.field_behavior` is always read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The full names of the cloud's own extensions.
    pub options: OptionNames,
    /// `true` also reads sentences such as "This field is required." and "The length must be less than or
    /// equal to 50." Where both speak, the option wins.
    pub constraints_in_comments: bool,
    /// Packages to [call over HTTP](google-apis.md), as `pubsub: google/pubsub/v1`: a namespace, and a folder
    /// in the sources. With any, nothing else in the folders is read.
    pub rest: BTreeMap<String, String>,
    /// Namespaces under `rest` whose every kind has an IAM policy, though their protos do not say so.
    pub iam_mixin: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Spec {
    pub api: Api,
    pub descriptors: Descriptors,
}

/// Compiled files by name, and comments by the full name of what they describe.
#[derive(Default)]
struct Files {
    encoded: BTreeMap<String, Vec<u8>>,
    comments: HashMap<String, String>,
}

/// A `FileDescriptorSet` whose files stay encoded, as decoding them would lose custom options.
#[derive(Message)]
struct EncodedSet {
    #[prost(bytes = "vec", repeated, tag = "1")]
    files: Vec<Vec<u8>>,
}

#[derive(Message)]
struct FileHeader {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(string, tag = "2")]
    package: String,
}

pub fn read(sources: &[Fetched], settings: &Settings) -> Result<Spec> {
    let mut files = Files::default();
    let mut folders = Vec::new();
    for source in sources {
        match source {
            Fetched::Wheel { name, bytes } => {
                wheel::read(bytes, &mut files).with_context(|| format!("cannot read the wheel {name}"))?;
            }
            Fetched::Folder(path) => folders.push(path.as_path()),
            Fetched::Document(_) => {}
        }
    }
    folder::compile(&folders, &mut files)?;
    let mut pool = DescriptorPool::global();
    files.encoded.retain(|name, _| pool.get_file_by_name(name).is_none());
    let set = EncodedSet { files: files.encoded.into_values().collect() };
    pool.decode_file_descriptor_set(set.encode_to_vec().as_slice())
        .context("the sources do not fit together")?;
    Ok(Spec { api: lower::lower(&pool, &files.comments, settings)?, descriptors: Descriptors::of(&pool) })
}

/// Like [`read`], but keeps the result for wheels, which are large and seldom change.
pub(crate) fn read_cached(sources: &[Fetched], settings: &Settings) -> Result<Spec> {
    if !settings.rest.is_empty() {
        return Ok(Spec { api: rest::read(sources, settings)?, ..Spec::default() });
    }
    let mut inputs = format!("{settings:?}");
    for source in sources {
        match source {
            Fetched::Wheel { bytes, .. } => inputs += &sha256(bytes),
            Fetched::Folder(_) => return read(sources, settings),
            Fetched::Document(_) => {}
        }
    }
    cache::model(&inputs, || read(sources, settings))
}
