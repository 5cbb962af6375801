//! The descriptors that go into providers and emulators, cut down to what the wire needs.

use std::collections::{BTreeMap, BTreeSet};

use prost::Message;
use prost_reflect::{DescriptorPool, Kind, MessageDescriptor};
use prost_types::{DescriptorProto, EnumDescriptorProto, FileDescriptorProto};
use serde::{Deserialize, Serialize};

use super::EncodedSet;

/// Each top-level message and enum by itself, so that any subset is quick to put together.
#[derive(Default, Serialize, Deserialize)]
pub struct Descriptors {
    files: Vec<FileHead>,
    types: BTreeMap<String, TopLevel>,
}

#[derive(Serialize, Deserialize)]
struct FileHead {
    name: String,
    package: String,
    syntax: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct TopLevel {
    file: usize,
    /// A file descriptor that holds only this type. Encoded messages merge when joined.
    fragment: Vec<u8>,
    uses: BTreeSet<String>,
}

impl Descriptors {
    pub(super) fn of(pool: &DescriptorPool) -> Self {
        let mut descriptors = Self { files: Vec::new(), types: BTreeMap::new() };
        for (index, file) in pool.files().enumerate() {
            descriptors.files.push(FileHead {
                name: file.name().to_owned(),
                package: file.package_name().to_owned(),
                syntax: file.file_descriptor_proto().syntax.clone(),
            });
            let mut add = |name: &str,
                           message_type: Vec<DescriptorProto>,
                           enum_type: Vec<EnumDescriptorProto>,
                           uses| {
                let fragment =
                    FileDescriptorProto { message_type, enum_type, ..Default::default() }.encode_to_vec();
                descriptors.types.insert(name.to_owned(), TopLevel { file: index, fragment, uses });
            };
            for message in file.messages() {
                add(
                    message.full_name(),
                    vec![bare(message.descriptor_proto())],
                    Vec::new(),
                    types_used(&message),
                );
            }
            for listing in file.enums() {
                add(
                    listing.full_name(),
                    Vec::new(),
                    vec![listing.enum_descriptor_proto().clone()],
                    BTreeSet::new(),
                );
            }
        }
        descriptors
    }

    /// Whether a message is protobuf's, and so has a fixed form on the wire.
    pub fn has(&self, message: &str) -> bool {
        self.top_level(message).1.is_some()
    }

    /// An encoded `FileDescriptorSet` with these messages and all that they use.
    pub fn subset<'a>(&'a self, messages: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
        let mut kept: BTreeMap<&str, &TopLevel> = BTreeMap::new();
        let mut pending: Vec<&str> = messages.into_iter().collect();
        while let Some((name, top_level)) = pending.pop().map(|name| self.top_level(name)) {
            if let Some(top_level) = top_level
                && kept.insert(name, top_level).is_none()
            {
                pending.extend(top_level.uses.iter().map(String::as_str));
            }
        }
        let mut files: BTreeMap<usize, (BTreeSet<usize>, Vec<u8>)> = BTreeMap::new();
        for top_level in kept.values() {
            let (imports, fragments) = files.entry(top_level.file).or_default();
            let homes = top_level.uses.iter().filter_map(|name| Some(self.top_level(name).1?.file));
            imports.extend(homes.filter(|home| *home != top_level.file));
            fragments.extend(&top_level.fragment);
        }
        let encode = |(index, (imports, fragments)): (usize, (BTreeSet<usize>, Vec<u8>))| {
            let FileHead { name, package, syntax } = &self.files[index];
            let head = FileDescriptorProto {
                name: Some(name.clone()),
                package: Some(package.clone()),
                syntax: syntax.clone(),
                dependency: imports.iter().map(|import| self.files[*import].name.clone()).collect(),
                ..Default::default()
            };
            [head.encode_to_vec(), fragments].concat()
        };
        EncodedSet { files: files.into_iter().map(encode).collect() }.encode_to_vec()
    }

    /// The top-level type that is, or holds, the named one.
    fn top_level<'a>(&'a self, name: &'a str) -> (&'a str, Option<&'a TopLevel>) {
        let mut outwards = std::iter::successors(Some(name), |name| Some(name.rsplit_once('.')?.0));
        outwards.find_map(|name| Some((name, Some(self.types.get(name)?)))).unwrap_or((name, None))
    }
}

fn types_used(message: &MessageDescriptor) -> BTreeSet<String> {
    let direct = message.fields().filter_map(|field| match field.kind() {
        Kind::Message(used) => Some(used.full_name().to_owned()),
        Kind::Enum(used) => Some(used.full_name().to_owned()),
        _ => None,
    });
    direct.chain(message.child_messages().flat_map(|child| types_used(&child))).collect()
}

fn bare(message: &DescriptorProto) -> DescriptorProto {
    let mut message = message.clone();
    message.extension.clear();
    message.nested_type = message.nested_type.iter().map(bare).collect();
    for field in &mut message.field {
        field.json_name = None;
        field.options.take_if(|options| options.packed.is_none());
    }
    message
}
