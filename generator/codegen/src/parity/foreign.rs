//! Reads another provider's schema, as `terraform providers schema -json` prints it, into the lock's terms.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use provgen_core::Mode;
use serde::Deserialize;
use serde_json::Value;

use crate::schema::{Entry, Facts, Key, Members, Schema, Section, SectionKind};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Provider {
    /// The CLI's own output has every provider of a configuration, by address.
    provider_schemas: BTreeMap<String, Provider>,
    provider: Holder,
    resource_schemas: BTreeMap<String, Holder>,
    data_source_schemas: BTreeMap<String, Holder>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Holder {
    block: Block,
    nesting_mode: String,
    min_items: u64,
    max_items: u64,
}

/// Also the type of a nested attribute.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Block {
    attributes: BTreeMap<String, Attribute>,
    block_types: BTreeMap<String, Holder>,
    nesting_mode: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attribute {
    #[serde(rename = "type")]
    ty: Value,
    nested_type: Option<Block>,
    required: bool,
    optional: bool,
    computed: bool,
    sensitive: bool,
}

pub fn read(json: &str, cloud: &str) -> Result<Schema> {
    let mut provider: Provider = serde_json::from_str(json.trim_start_matches('\u{feff}'))?;
    if !provider.provider_schemas.is_empty() {
        let mut all = provider.provider_schemas.into_iter();
        provider = all
            .find(|(address, _)| address.rsplit('/').next() == Some(cloud))
            .with_context(|| format!("it has no provider named {cloud}"))?
            .1;
    }
    ensure!(
        !provider.resource_schemas.is_empty() || !provider.data_source_schemas.is_empty(),
        "it is no provider's schema, as it has no resources"
    );
    let section = |kind, name: &str, holder: &Holder| Section {
        kind,
        name: name.to_owned(),
        facts: Facts::default(),
        members: members(&holder.block),
    };
    let resources =
        provider.resource_schemas.iter().map(|(name, holder)| section(SectionKind::Resource, name, holder));
    let data_sources =
        provider.data_source_schemas.iter().map(|(name, holder)| section(SectionKind::Data, name, holder));
    Ok(Schema {
        sections: [section(SectionKind::Provider, cloud, &provider.provider)]
            .into_iter()
            .chain(resources)
            .chain(data_sources)
            .collect(),
    })
}

fn members(block: &Block) -> Members {
    let attributes = block.attributes.iter().map(|(name, attribute)| {
        let mode = match attribute {
            Attribute { required: true, .. } => Mode::Required,
            Attribute { optional: true, computed: true, .. } => Mode::Kept,
            Attribute { optional: true, .. } => Mode::Owned,
            _ => Mode::Output,
        };
        let mut entry = match &attribute.nested_type {
            Some(nested) => {
                Entry::new(name, of_nesting(&nested.nesting_mode, "attributes"), mode, members(nested))
            }
            None => plain(name, &attribute.ty, mode),
        };
        entry.facts.add_flag(Key::Sensitive, attribute.sensitive);
        entry
    });
    let blocks = block.block_types.iter().map(|(name, holder)| {
        let ty = match (holder.nesting_mode.as_str(), holder.max_items) {
            ("single" | "group", _) => "single-block".to_owned(),
            (_, 1) => "block".to_owned(),
            (nesting, _) => of_nesting(nesting, "block"),
        };
        let mut entry = Entry::new(
            name,
            ty,
            if holder.min_items > 0 { Mode::Required } else { Mode::Kept },
            members(&holder.block),
        );
        entry.facts.add_flag(Key::InSet, holder.max_items == 1 && holder.nesting_mode == "set");
        entry
    });
    let mut entries: Vec<Entry> = attributes.chain(blocks).collect();
    entries.sort_by(|left, right| left.name.cmp(&right.name));
    Arc::new(entries)
}

fn of_nesting(nesting: &str, element: &str) -> String {
    if nesting == "single" { element.to_owned() } else { format!("{nesting}-of-{element}") }
}

/// A type is a word, or a pair such as `["list", "string"]` or `["object", {"name": "string"}]`.
fn plain(name: &str, ty: &Value, mode: Mode) -> Entry {
    match (ty.as_str().or(ty[0].as_str()).unwrap_or("dynamic"), &ty[1]) {
        ("object", Value::Object(types)) => {
            let inner = if mode.is_settable() { Mode::Owned } else { Mode::Output };
            let mut entries: Vec<Entry> = types.iter().map(|(name, ty)| plain(name, ty, inner)).collect();
            entries.sort_by(|left, right| left.name.cmp(&right.name));
            Entry::new(name, "object".to_owned(), mode, Arc::new(entries))
        }
        (collection @ ("list" | "set" | "map"), element) => {
            let element = plain(name, element, mode);
            Entry { ty: format!("{collection}-of-{}", element.ty), ..element }
        }
        (word, _) => Entry::new(name, word.to_owned(), mode, Members::default()),
    }
}
