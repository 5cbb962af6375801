//! Loads the files of a spec and follows references, within the spec's own folders only.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;

use super::json::Json;
use crate::Document;

const MOST_BYTES: u64 = 64 << 20;
/// The OpenAPI Initiative's own example of a spec in several files keeps some here, beside the entry's folder.
const COMMON_FOLDER: &str = "common";

pub(super) struct Files {
    entry_folder: PathBuf,
    common_folder: PathBuf,
    /// The cloud's sources, by what a reference may call them.
    sources: HashMap<String, PathBuf>,
    roots: HashMap<PathBuf, Node>,
}

struct File {
    path: PathBuf,
    /// From the entry's folder, so that notes are the same on every machine.
    name: String,
    root: Json,
}

/// A value that knows where it stands.
#[derive(Clone)]
pub(super) struct Node {
    pub json: Json,
    pub pointer: String,
    file: Rc<File>,
}

impl Files {
    /// Also gives the root of the entry file.
    pub fn open(entry: &Path, sources: &[&Document]) -> Result<(Self, Node)> {
        let entry = entry.canonicalize()?;
        let entry_folder = entry.parent().unwrap_or(&entry).to_owned();
        let common_folder = entry_folder.with_file_name(COMMON_FOLDER);
        let sources = sources
            .iter()
            .flat_map(|source| source.aliases.iter().map(|alias| (alias.clone(), source.path.clone())))
            .collect();
        let mut files = Self { entry_folder, common_folder, sources, roots: HashMap::new() };
        let root = files.load(&entry)?;
        Ok((files, root))
    }

    fn load(&mut self, path: &Path) -> Result<Node> {
        if let Some(root) = self.roots.get(path) {
            return Ok(root.clone());
        }
        let name = match (path.strip_prefix(&self.entry_folder), path.strip_prefix(&self.common_folder)) {
            (Ok(name), _) => name.display().to_string(),
            (_, Ok(name)) => format!("../{COMMON_FOLDER}/{}", name.display()),
            _ if self
                .sources
                .values()
                .any(|source| source == path || source.canonicalize().is_ok_and(|real| real == path)) =>
            {
                path.file_name().unwrap_or_default().display().to_string()
            }
            _ => bail!(
                "it leads outside the spec's folder {}; to allow that, make the file a source with `library: true`",
                self.entry_folder.display()
            ),
        };
        let metadata = fs::metadata(path)?;
        ensure!(metadata.is_file(), "{name} is not a file");
        ensure!(metadata.len() <= MOST_BYTES, "{name} is larger than {} MiB", MOST_BYTES >> 20);
        let text = fs::read_to_string(path).with_context(|| format!("in {name}"))?;
        let json = Json::parse(&text).with_context(|| format!("in {name}"))?;
        let file = Rc::new(File { path: path.to_owned(), name, root: json.clone() });
        let root = Node { json, pointer: String::new(), file };
        self.roots.insert(path.to_owned(), root.clone());
        Ok(root)
    }

    /// What a reference written at `from` points to.
    pub fn target(&mut self, from: &Node, reference: &str) -> Result<Node> {
        self.find(from, reference)
            .with_context(|| format!("{}: cannot follow the reference `{reference}`", from.place()))
    }

    fn find(&mut self, from: &Node, reference: &str) -> Result<Node> {
        let (file, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let has_scheme = file.split('/').next().is_some_and(|first| first.contains(':'));
        let is_remote = has_scheme || file.starts_with("//");
        let beside = || from.file.path.parent().unwrap_or(&self.entry_folder).join(percent_decoded(file));
        let mut node = match self.sources.get(file.trim_start_matches("./")).cloned() {
            _ if file.is_empty() => {
                Node { json: from.file.root.clone(), pointer: String::new(), file: from.file.clone() }
            }
            Some(source) if is_remote || !beside().exists() => self.load(&source)?,
            _ if is_remote => {
                bail!("references to the network are never followed; pin the file as a `url` source")
            }
            _ => self.load(&beside().canonicalize()?)?,
        };
        ensure!(pointer.is_empty() || pointer.starts_with('/'), "what follows `#` is no JSON pointer");
        for key in keys(&percent_decoded(pointer)) {
            let item = key.parse().ok().and_then(|index| node.items().nth(index));
            node = item.unwrap_or_else(|| node.get(&key));
        }
        ensure!(!node.json.is_null(), "there is nothing at {}", node.place());
        Ok(node)
    }

    /// The object that a node is, or that its chain of references ends in.
    pub fn object(&mut self, mut node: Node) -> Result<Node> {
        let mut passed = HashSet::new();
        while let Some(reference) = node.text("$ref") {
            ensure!(passed.insert(node.place()), "{}: the reference leads back to itself", node.place());
            node = self.target(&node, reference)?;
        }
        node.expect_object()?;
        Ok(node)
    }
}

impl Node {
    pub fn place(&self) -> String {
        format!("{}#{}", self.file.name, self.pointer)
    }

    pub fn is_in_file_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.file, &other.file)
    }

    pub fn file_stem(&self) -> String {
        self.file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn get(&self, key: &str) -> Self {
        self.child(key, self.json.get(key))
    }

    pub fn has(&self, key: &str) -> bool {
        !self.json.get(key).is_null()
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.json.get(key).text()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Self)> {
        self.json.entries().map(|(key, member)| (key, self.child(key, member)))
    }

    pub fn items(&self) -> impl Iterator<Item = Self> {
        self.json.items().iter().enumerate().map(|(index, item)| self.child(&index.to_string(), item))
    }

    pub fn expect_object(&self) -> Result<()> {
        ensure!(matches!(self.json, Json::Object(_)), "{}: expected an object", self.place());
        Ok(())
    }

    /// Reads the OpenAPI 3.0 form of this node, and blames the node for what is wrong with it.
    pub fn typed<T: DeserializeOwned>(&self, normalised: serde_json::Value) -> Result<T> {
        serde_json::from_value(normalised).with_context(|| self.place())
    }

    fn child(&self, key: &str, json: &Json) -> Self {
        let pointer = format!("{}/{}", self.pointer, key.replace('~', "~0").replace('/', "~1"));
        Self { json: json.clone(), pointer, file: self.file.clone() }
    }
}

/// The keys that a JSON pointer passes.
pub(super) fn keys(pointer: &str) -> impl Iterator<Item = String> {
    pointer.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~"))
}

fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
