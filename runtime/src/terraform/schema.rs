//! The provider's schema, as the CLI takes it.

use prost::Message;
use provgen_core::{Codec, Collection, Mode, Syntax};
use serde_json::json;

use super::outdated::{is_block, with_former_names};
use super::wire::{self, Nesting};
use crate::tables::{Attribute, DataSource, History, Item, Provider};

/// The encoded reply. Messages that follow each other merge, so only one resource's schema is held at a time.
pub(super) fn of_provider(provider: &Provider) -> Vec<u8> {
    let resources = provider.resources.iter().flat_map(|it| {
        under_all_names(it.name, &it.history, it.history.version(), it.attributes, it.description)
    });
    let lookups = |sources: &'static [&'static DataSource]| {
        sources.iter().flat_map(|it| under_all_names(it.name, &it.history, 0, it.attributes, it.description))
    };
    let listings = provider.resources.iter().flat_map(|it| {
        it.listing.iter().flat_map(|listing| under_all_names(it.name, &it.history, 0, listing.arguments, ""))
    });
    let head = wire::SchemaReply {
        provider: Some(wire::Schema { version: 0, block: Some(block(provider.arguments, "")) }),
        capabilities: Some(wire::schema_reply::Capabilities {
            schema_call_is_optional: true,
            moves_state: true,
            generates_config: true,
        }),
        list_resources: listings.collect(),
        ..Default::default()
    };
    let resources = resources.map(|it| wire::SchemaReply { resources: [it].into(), ..Default::default() });
    let data_sources = lookups(provider.data_sources)
        .map(|it| wire::SchemaReply { data_sources: [it].into(), ..Default::default() });
    let ephemerals = lookups(provider.ephemerals)
        .map(|it| wire::SchemaReply { ephemeral_resources: [it].into(), ..Default::default() });
    resources.chain(data_sources).chain(ephemerals).fold(head.encode_to_vec(), |mut encoded, part| {
        encoded.extend(part.encode_to_vec());
        encoded
    })
}

fn under_all_names(
    name: &'static str,
    history: &History,
    version: i64,
    attributes: &[Attribute],
    description: &str,
) -> impl Iterator<Item = (String, wire::Schema)> {
    history.former_names.iter().copied().chain([name]).map(move |used| {
        let block = wire::Block {
            deprecated: used != name || history.deprecated.is_some(),
            ..block(attributes, description)
        };
        (used.to_owned(), wire::Schema { version, block: Some(block) })
    })
}

fn block(attributes: &[Attribute], description: &str) -> wire::Block {
    let (blocks, plain): (Vec<_>, Vec<_>) = with_former_names(attributes).partition(is_block);
    wire::Block {
        attributes: plain.iter().map(attribute).collect(),
        blocks: blocks.iter().map(nested_block).collect(),
        description: description.to_owned(),
        markdown: true,
        deprecated: false,
    }
}

fn nested_block(attribute: &Attribute) -> wire::NestedBlock {
    let is_list_of_one = attribute.collection == Collection::One && attribute.syntax() == Some(Syntax::Block);
    wire::NestedBlock {
        name: attribute.name.to_owned(),
        block: Some(wire::Block {
            deprecated: attribute.deprecated.is_some(),
            ..block(attribute.members(), attribute.description)
        }),
        nesting: if is_list_of_one && !attribute.in_set { Nesting::List } else { nesting(attribute) }.into(),
        // The CLIs take no limits for a single block, so only validation demands one.
        min_items: (attribute.mode == Mode::Required && attribute.syntax() == Some(Syntax::Block)).into(),
        max_items: is_list_of_one.into(),
    }
}

fn attribute(source: &Attribute) -> wire::Attribute {
    let nested = (source.syntax() == Some(Syntax::Nested)).then(|| wire::NestedType {
        attributes: with_former_names(source.members()).map(|member| attribute(&member)).collect(),
        nesting: nesting(source).into(),
    });
    wire::Attribute {
        name: source.name.to_owned(),
        type_json: if nested.is_some() { Vec::new() } else { plain_type(source).to_string().into_bytes() },
        description: source.description.to_owned(),
        required: source.mode == Mode::Required,
        optional: matches!(source.mode, Mode::Kept | Mode::Owned),
        computed: source.mode.is_computed(),
        // A plain value has no flags on its members.
        sensitive: if nested.is_some() { source.sensitive } else { holds_secret(source) },
        markdown: true,
        deprecated: source.deprecated.is_some(),
        write_only: source.write_only,
        nested,
    }
}

fn holds_secret(attribute: &Attribute) -> bool {
    attribute.sensitive || attribute.members().iter().any(holds_secret)
}

fn nesting(attribute: &Attribute) -> Nesting {
    match attribute.collection {
        Collection::One if attribute.in_set => Nesting::Set,
        Collection::One => Nesting::Single,
        Collection::List => Nesting::List,
        Collection::Set => Nesting::Set,
        Collection::Map => Nesting::Map,
    }
}

fn plain_type(attribute: &Attribute) -> serde_json::Value {
    let element = match attribute.item {
        Item::Scalar(Codec::TextMap) => json!(["map", "string"]),
        Item::Scalar(codec) => json!(codec.primitive().name()),
        Item::Object(_, members) => {
            let types: serde_json::Map<_, _> = with_former_names(members)
                .map(|member| (member.name.to_owned(), plain_type(&member)))
                .collect();
            json!(["object", types])
        }
    };
    match attribute.collection {
        Collection::One if !attribute.syntax().is_some_and(Syntax::wraps_one_in_list) => element,
        Collection::One if attribute.in_set => json!(["set", element]),
        Collection::One | Collection::List => json!(["list", element]),
        Collection::Set => json!(["set", element]),
        Collection::Map => json!(["map", element]),
    }
}
