//! `docs/reference.md`: a table for each kind of object, and for each choice of values.

use indexmap::IndexMap;
use serde_json::Value;

use super::{FileKind, description_of, types_of};

const OPENING: &str = "\
<!-- Written by `gen schema --reference`, from the doc comments of the types that the files are read into. -->

# Reference

Every key of the YAML files under `specs/<cloud>/`. Any other key is an error. [Editors](editors.md) show the same \
descriptions.

| File | Holds |
| --- | --- |
";

pub fn reference() -> String {
    let roots = FileKind::ALL.map(|kind| (kind, kind.derived().to_value()));
    let (mut page, mut sections) = (OPENING.to_owned(), Sections::default());
    for (kind, root) in &roots {
        let content = Writer { root, sections: &mut sections }.type_of(root);
        page += &format!("| {} | {content} |\n", place_of(*kind));
    }
    page.extend(sections.into_values());
    page
}

fn place_of(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Cloud => "`cloud.yaml`",
        FileKind::Definition => "`<product>/<resource>.yaml`",
        FileKind::Habits => "`<product>/habits.yaml`",
        FileKind::Corrections => "`corrections.yaml`, `<product>/corrections.yaml`",
        FileKind::Coverage => "`coverage.yaml`",
    }
}

/// By title, in the order of their first mention.
type Sections = IndexMap<String, String>;

struct Writer<'a> {
    root: &'a Value,
    sections: &'a mut Sections,
}

impl Writer<'_> {
    /// A type with a title becomes a link, and gets its section.
    fn type_of(&mut self, schema: &Value) -> String {
        if let Some(target) = schema["$ref"].as_str().and_then(|it| self.root.pointer(it.strip_prefix('#')?))
        {
            return self.type_of(target);
        }
        if let Some(title) = schema["title"].as_str() {
            self.add_section(title, schema);
            return format!("[{title}](#{})", title.to_lowercase().replace(' ', "-"));
        }
        if let Some(choices) = schema["anyOf"].as_array().or(schema["allOf"].as_array()) {
            let choices = choices.iter().filter(|choice| choice["type"] != "null");
            return choices.map(|choice| self.type_of(choice)).collect::<Vec<_>>().join(" or ");
        }
        match (types_of(schema).first().copied(), &schema["items"]) {
            (Some("array"), Value::Array(items)) => {
                format!(
                    "\\[{}\\]",
                    items.iter().map(|item| self.type_of(item)).collect::<Vec<_>>().join(", ")
                )
            }
            (Some("array"), item) => format!("list of {}", self.type_of(item)),
            (Some("object"), _) if schema["properties"].is_object() => "object".to_owned(),
            (Some("object"), _) => format!("map of {}", self.type_of(&schema["additionalProperties"])),
            (Some("string"), _) => "text".to_owned(),
            (Some("boolean"), _) => "bool".to_owned(),
            (Some(other), _) => other.to_owned(),
            (None, _) => "any value".to_owned(),
        }
    }

    fn add_section(&mut self, title: &str, schema: &Value) {
        if self.sections.contains_key(title) {
            return;
        }
        // It takes its place before the sections that it mentions.
        self.sections.insert(title.to_owned(), String::new());
        let table = match schema["oneOf"].as_array() {
            Some(values) if values.iter().all(|value| value["const"].is_string()) => values_table(values),
            variants => {
                let rows = match variants {
                    Some(variants) => variants.iter().map(|variant| self.variant_rows(variant)).collect(),
                    None => self.key_rows(schema, ""),
                };
                format!("| Key | Type | Meaning |\n| --- | --- | --- |\n{rows}")
            }
        };
        self.sections[title] = format!("\n## {title}\n\n{}\n\n{table}", meaning(schema));
    }

    /// The required keys come first.
    fn key_rows(&mut self, object: &Value, prefix: &str) -> String {
        let is_required =
            |key: &str| object["required"].as_array().is_some_and(|keys| keys.contains(&key.into()));
        let mut keys: Vec<_> = keys_of(object).collect();
        keys.sort_by_key(|(key, _)| (!is_required(key), *key));
        let row = |(key, schema): (&String, &Value)| {
            let mark = if is_required(key) { ", required" } else { "" };
            format!("| `{prefix}{key}` | {}{mark} | {} |\n", self.type_of(schema), meaning(schema))
        };
        keys.into_iter().map(row).collect()
    }

    /// A variant is an object of one key, which holds its settings.
    fn variant_rows(&mut self, variant: &Value) -> String {
        let rows = |(key, settings): (&String, &Value)| {
            let own = format!("| `{key}` | {} | {} |\n", self.type_of(settings), meaning(variant));
            own + &self.key_rows(settings, &format!("{key}."))
        };
        keys_of(variant).map(rows).collect()
    }
}

fn values_table(values: &[Value]) -> String {
    let row = |value: &Value| {
        format!("| `{}` | {} |\n", value["const"].as_str().unwrap_or_default(), meaning(value))
    };
    format!("| Value | Meaning |\n| --- | --- |\n{}", values.iter().map(row).collect::<String>())
}

fn keys_of(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object["properties"].as_object().into_iter().flatten()
}

fn meaning(schema: &Value) -> String {
    description_of(schema).unwrap_or_default().replace('|', "\\|")
}
