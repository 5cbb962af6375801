//! Rewrites the schemas of every dialect as those of OpenAPI 3.0, and gathers the referenced ones.
//!
//! A rewritten schema states its place in `x-place`, and a reference is the place of its target.

use std::collections::VecDeque;

use anyhow::{Result, bail};
use indexmap::{IndexMap, IndexSet};
use openapiv3::Schema;
use serde_json::{Map, Value, json};

use super::files::{Files, Node, keys};
use super::json::Json;
use super::keywords;

/// Each thing that was left out or left untyped, once.
pub(super) type Notes = IndexSet<String>;

/// The components, and whatever else is referenced, by place.
pub(super) type Schemas = IndexMap<String, Named>;

pub(super) struct Named {
    pub name: String,
    pub schema: Schema,
}

pub(super) struct Normaliser {
    pub files: Files,
    pub is_swagger: bool,
    pub notes: Notes,
    components: Node,
    /// The names that components give to the schemas of other files, by place.
    external_components: IndexMap<String, String>,
    referenced: IndexSet<String>,
    unread: VecDeque<Node>,
}

const UNREAD_KEYWORDS: [&str; 6] =
    ["not", "if", "prefixItems", "patternProperties", "dependentSchemas", "$dynamicRef"];

impl Normaliser {
    pub fn new(mut files: Files, root: &Node, is_swagger: bool) -> Result<Self> {
        let components =
            if is_swagger { root.get("definitions") } else { root.get("components").get("schemas") };
        if !components.json.is_null() {
            components.expect_object()?;
        }
        let mut external_components = IndexMap::new();
        for (name, component) in components.entries() {
            if let Some(reference) = component.text("$ref").filter(|reference| !reference.starts_with('#')) {
                let place = files.target(&component, reference)?.place();
                external_components.entry(place).or_insert_with(|| name.to_owned());
            }
        }
        let unread: VecDeque<_> = components.entries().map(|(_, schema)| schema).collect();
        let referenced = unread.iter().map(Node::place).collect();
        Ok(Self {
            files,
            is_swagger,
            notes: Notes::new(),
            components,
            external_components,
            referenced,
            unread,
        })
    }

    pub fn finish(mut self) -> Result<(Schemas, Notes)> {
        let mut schemas = Schemas::new();
        while let Some(node) = self.unread.pop_front() {
            if node.text("$ref").is_some() {
                self.refuse_loop(&node)?;
            }
            let schema = node.typed(self.schema(&node)?)?;
            schemas.insert(node.place(), Named { name: self.name_of(&node), schema });
        }
        Ok((schemas, self.notes))
    }

    /// Converters leave references such as `#/definitions/Pet` in documents that have moved the schema.
    /// One is followed if a single schema has its last key as name or title, and is otherwise an error.
    fn target(&mut self, from: &Node, reference: &str) -> Result<Node> {
        self.files.target(from, reference).or_else(|error| {
            let is_local = reference.starts_with("#/") && from.is_in_file_of(&self.components);
            let name = keys(reference).last().filter(|_| is_local);
            let namesakes = name.map(|name| self.namesakes(&name)).unwrap_or_default();
            let [target] = &namesakes[..] else { return Err(error) };
            let (from, to) = (from.place(), target.place());
            self.notes.insert(format!("{from}: there is nothing at `{reference}`, so {to} is taken"));
            Ok(target.clone())
        })
    }

    fn namesakes(&self, name: &str) -> Vec<Node> {
        if self.components.has(name) {
            return vec![self.components.get(name)];
        }
        let mut unvisited: Vec<Node> = self.components.entries().map(|(_, schema)| schema).collect();
        let mut titled = Vec::new();
        while let Some(node) = unvisited.pop() {
            unvisited.extend(node.get("properties").entries().map(|(_, property)| property));
            unvisited.extend(node.has("items").then(|| node.get("items")));
            if node.text("title") == Some(name) {
                titled.push(node);
            }
        }
        titled
    }

    fn refuse_loop(&mut self, start: &Node) -> Result<()> {
        let mut passed = IndexSet::new();
        let mut node = start.clone();
        while let Some(reference) = node.text("$ref") {
            if !passed.insert(node.place()) {
                bail!("{}: the reference leads back to itself", node.place());
            }
            node = self.target(&node, reference)?;
        }
        Ok(())
    }

    /// A component's key or a file's stem, followed by the members that lead to the node.
    fn name_of(&self, node: &Node) -> String {
        if let Some(name) = self.external_components.get(&node.place()) {
            return name.clone();
        }
        let keys: Vec<String> = keys(&node.pointer).collect();
        let first_member = keys.iter().position(|key| key == "properties").unwrap_or(keys.len());
        let (owner, members) = keys.split_at(first_member);
        let members = members.windows(2).filter(|pair| pair[0] == "properties").map(|pair| pair[1].clone());
        let owner = owner.last().cloned().unwrap_or_else(|| node.file_stem());
        std::iter::once(owner).chain(members).collect::<Vec<_>>().join(".")
    }

    pub fn schema(&mut self, node: &Node) -> Result<Value> {
        // JSON Schema writes "anything" as `true`.
        if !matches!(node.json, Json::Bool(_)) {
            node.expect_object()?;
        }
        let mut schema = Map::new();
        schema.insert("x-place".into(), node.place().into());
        keywords::annotations(&node.json, &mut schema);
        keywords::limits(node, &mut schema)?;
        keywords::kind(node, &mut schema);
        self.structure(node, &mut schema)?;
        self.composition(node, &mut schema)?;
        for keyword in UNREAD_KEYWORDS.into_iter().filter(|keyword| node.has(keyword)) {
            self.notes.insert(format!("{}: `{keyword}` is ignored", node.place()));
        }
        Ok(schema.into())
    }

    fn structure(&mut self, node: &Node, schema: &mut Map<String, Value>) -> Result<()> {
        let mut properties = Map::new();
        let mut order = Vec::new();
        let stated = node.get("properties");
        for (name, property) in stated.entries() {
            // Specs rendered from protobuf give a map's value type as a property such as `<labelKey>`.
            if name.starts_with('<') && name.ends_with('>') && stated.json.entries().count() == 1 {
                schema.insert("additionalProperties".into(), self.schema(&property)?);
            } else {
                properties.insert(name.to_owned(), self.schema(&property)?);
                order.push(name);
            }
        }
        if !order.is_empty() {
            schema.insert("properties".into(), properties.into());
            schema.insert("x-order".into(), order.into());
        }
        for key in ["items", "additionalProperties"] {
            if matches!(node.json.get(key), Json::Object(_)) && !schema.contains_key(key) {
                schema.insert(key.into(), self.schema(&node.get(key))?);
            }
        }
        // No one type has both keywords, so `openapiv3` reads every schema into its one general form.
        let required = node.json.get("required").items().iter().filter_map(Json::scalar_text);
        schema.insert("required".into(), required.collect());
        schema.insert("uniqueItems".into(), node.json.get("uniqueItems").is_true().into());
        Ok(())
    }

    fn composition(&mut self, node: &Node, schema: &mut Map<String, Value>) -> Result<()> {
        for key in ["allOf", "oneOf", "anyOf"] {
            let mut parts = Vec::new();
            // As one of `allOf`, a reference keeps the keywords beside it.
            if let Some(reference) = node.text("$ref").filter(|_| key == "allOf") {
                let target = self.target(node, reference)?;
                parts.push(json!({ "$ref": target.place() }));
                if self.referenced.insert(target.place()) {
                    self.unread.push_back(target);
                }
            }
            if node.has(key) {
                for part in node.get(key).items() {
                    parts.push(self.schema(&part)?);
                }
            }
            if !parts.is_empty() {
                schema.insert(key.into(), parts.into());
            }
        }
        let discriminator = node.json.get("discriminator");
        if let Some(property) = discriminator.text().or(discriminator.get("propertyName").text()) {
            let mapping = discriminator.get("mapping").entries();
            let mapping: Value = mapping.filter_map(|(key, target)| Some((key, target.text()?))).collect();
            schema.insert("discriminator".into(), json!({ "propertyName": property, "mapping": mapping }));
        }
        Ok(())
    }
}
