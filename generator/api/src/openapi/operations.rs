//! Rewrites the operations of every dialect as those of OpenAPI 3.0, with references followed.

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use openapiv3::{Parameter, RequestBody, Response};
use serde_json::{Map, Value, json};

use super::files::Node;
use super::json::Json;
use super::normalise::Normaliser;

const VERBS: [&str; 8] = ["get", "put", "post", "delete", "options", "head", "patch", "trace"];

pub(super) struct Operation {
    pub place: String,
    pub path: String,
    /// In upper case.
    pub verb: String,
    pub id: String,
    pub description: String,
    pub deprecated: bool,
    pub parameters: Vec<Parameter>,
    pub body: Option<RequestBody>,
    /// The responses of success with their statuses, in the spec's order.
    pub successes: Vec<(u16, Response)>,
}

struct Reading<'a> {
    normaliser: &'a mut Normaliser,
    root: &'a Node,
}

pub(super) fn read(normaliser: &mut Normaliser, root: &Node) -> Result<Vec<Operation>> {
    let mut reading = Reading { normaliser, root };
    let mut operations = Vec::new();
    reading.note_unread(root, &["webhooks"]);
    let paths = root.get("paths");
    if root.has("paths") {
        paths.expect_object()?;
    }
    for (path, item) in paths.entries().filter(|(path, _)| !path.starts_with("x-")) {
        ensure!(path.starts_with('/'), "{}: a path must begin with `/`", item.place());
        let item = reading.normaliser.files.object(item)?;
        reading.note_unread(&item, &["servers", "query", "additionalOperations"]);
        for (verb, node) in item.entries().filter(|(verb, _)| VERBS.contains(verb)) {
            let node = reading.normaliser.files.object(node)?;
            operations.push(reading.operation(path, verb, &item, &node)?);
        }
    }
    Ok(operations)
}

impl Reading<'_> {
    fn note_unread(&mut self, node: &Node, keys: &[&str]) {
        for key in keys.iter().filter(|key| node.has(key)) {
            self.normaliser.notes.insert(format!("{}: `{key}` is ignored", node.place()));
        }
    }

    fn operation(&mut self, path: &str, verb: &str, item: &Node, node: &Node) -> Result<Operation> {
        self.note_unread(node, &["servers", "callbacks"]);
        let prose = ["summary", "description"].map(|key| node.text(key).unwrap_or_default().trim());
        let mut operation = Operation {
            place: node.place(),
            path: path.to_owned(),
            verb: verb.to_ascii_uppercase(),
            id: node.json.get("operationId").scalar_text().unwrap_or_default(),
            description: if prose[1].is_empty() { prose[0] } else { prose[1] }.to_owned(),
            deprecated: node.json.get("deprecated").is_true(),
            parameters: Vec::new(),
            body: None,
            successes: Vec::new(),
        };
        for ((location, name), parameter) in self.parameters(item, node)? {
            match location.as_str() {
                "body" => {
                    let content = self.swagger_content(&parameter, node, "consumes")?;
                    operation.body = Some(body(&parameter, content)?);
                }
                "formData" => operation.body = Some(body(&parameter, json!({ "multipart/form-data": {} }))?),
                "querystring" => {
                    self.normaliser
                        .notes
                        .insert(format!("{}: the query string is ignored", parameter.place()));
                }
                _ => operation.parameters.push(self.parameter(&parameter, &location, &name)?),
            }
        }
        if node.has("requestBody") {
            let stated = self.normaliser.files.object(node.get("requestBody"))?;
            operation.body = Some(body(&stated, self.content(&stated)?)?);
        }
        for (status, response) in node.get("responses").entries().filter(|(key, _)| !key.starts_with("x-")) {
            // Failures are read as well, so that a dangling reference is found wherever it is.
            let response = self.response(response, node)?;
            if let Ok(status @ 200..300) = status.replace(['X', 'x'], "0").parse() {
                operation.successes.push((status, response));
            }
        }
        Ok(operation)
    }

    /// By location and name. Those of the operation replace those of its path.
    fn parameters(&mut self, item: &Node, operation: &Node) -> Result<IndexMap<(String, String), Node>> {
        let mut parameters = IndexMap::new();
        for parameter in item.get("parameters").items().chain(operation.get("parameters").items()) {
            let parameter = self.normaliser.files.object(parameter)?;
            let text = |key| {
                let text = parameter.json.get(key).scalar_text();
                text.with_context(|| format!("{}: the parameter has no `{key}`", parameter.place()))
            };
            parameters.insert((text("in")?, text("name")?), parameter);
        }
        Ok(parameters)
    }

    fn parameter(&mut self, node: &Node, location: &str, name: &str) -> Result<Parameter> {
        let of_content = node.get("content").entries().next().map(|(_, media)| media);
        let holder = of_content.as_ref().unwrap_or(node);
        // In Swagger, a parameter is its own schema.
        let schema = if holder.has("schema") { holder.get("schema") } else { node.clone() };
        let repeats = match node.json.get("explode") {
            _ if self.normaliser.is_swagger => node.text("collectionFormat") == Some("multi"),
            Json::Bool(flag) => *flag,
            _ => node.text("style").is_none_or(|style| style == "form"),
        };
        node.typed(json!({
            "name": name,
            "in": location,
            "description": node.text("description"),
            "required": node.json.get("required").is_true(),
            "deprecated": node.json.get("deprecated").is_true(),
            "example": node.json.get("example").to_value(),
            "explode": repeats,
            "x-one-of": node.text("x-one-of"),
            "schema": self.normaliser.schema(&schema)?,
        }))
    }

    fn response(&mut self, node: Node, operation: &Node) -> Result<Response> {
        let node = self.normaliser.files.object(node)?;
        let content = if node.has("schema") {
            self.swagger_content(&node, operation, "produces")?
        } else {
            self.content(&node)?
        };
        let has_location =
            node.json.get("headers").entries().any(|(name, _)| name.eq_ignore_ascii_case("location"));
        let headers = if has_location { json!({ "Location": { "schema": {} } }) } else { json!({}) };
        node.typed(json!({ "description": "", "content": content, "headers": headers }))
    }

    fn content(&mut self, holder: &Node) -> Result<Value> {
        let mut content = Map::new();
        for (media_type, media) in holder.get("content").entries() {
            let media = if media.has("$ref") { self.normaliser.files.object(media)? } else { media };
            content.insert(media_type.to_owned(), self.media(&media)?);
        }
        Ok(content.into())
    }

    /// Swagger states one schema, and lists its media types in the operation or at the top.
    fn swagger_content(&mut self, holder: &Node, operation: &Node, key: &str) -> Result<Value> {
        let listed = if operation.has(key) { operation } else { self.root }.json.get(key);
        let mut media_types: Vec<&str> = listed.items().iter().filter_map(Json::text).collect();
        if holder.json.get("schema").get("type").text() == Some("file") {
            media_types = vec!["application/octet-stream"];
        } else if media_types.is_empty() {
            media_types.push("application/json");
        }
        let media = self.media(holder)?;
        Ok(media_types.into_iter().map(|media_type| (media_type, media.clone())).collect())
    }

    fn media(&mut self, holder: &Node) -> Result<Value> {
        if !holder.has("schema") {
            return Ok(json!({}));
        }
        Ok(json!({ "schema": self.normaliser.schema(&holder.get("schema"))? }))
    }
}

fn body(node: &Node, content: Value) -> Result<RequestBody> {
    let required = node.json.get("required").is_true();
    node.typed(json!({ "content": content, "required": required, "description": node.text("description") }))
}

/// The plainest JSON media type on offer, in lower case and without parameters.
pub(super) fn json_media(content: &openapiv3::Content) -> Option<(String, &openapiv3::MediaType)> {
    let ranked = content.iter().filter_map(|(media_type, media)| {
        let media_type = media_type.split(';').next()?.trim().to_ascii_lowercase();
        let rank = match media_type.as_str() {
            "application/json" => 0,
            // A list of edits, which a server would not take under another media type.
            "application/json-patch+json" => return None,
            other if other.ends_with("+json") || other.ends_with("/json") => 1,
            "*/*" | "application/*" => 2,
            _ => return None,
        };
        Some((rank, (media_type, media)))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, media)| media)
}
