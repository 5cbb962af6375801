//! The package schema, from which Pulumi checks programs and generates SDKs.

use prost::encoding::{WireType, encode_key, encode_varint};
use provgen_core::{Collection, Mode};
use serde_json::{Value as Json, json};

use super::names::{Token, function_token, resource_token};
use super::types::{Members, Types, names, specs};
use super::values::offered;
use super::{TIMEOUTS, example};
use crate::engine::ID;
use crate::tables::{Attribute, DataSource, History, Provider, Resource};

/// The encoded reply, whose first field is the text.
pub(super) fn of_provider(provider: &Provider) -> Result<Vec<u8>, String> {
    let mut types = Types::of(provider);
    let of_function =
        |source: &DataSource| Token::new(provider, source.product, source.name).between("Get", "");
    let tokens =
        provider.resources.iter().map(|resource| (resource.name, resource_token(provider, resource)));
    for (name, token) in tokens.chain(provider.data_sources.iter().map(|it| (it.name, of_function(it)))) {
        if !types.reserve(&token) {
            return Err(format!("{name} and another type are both {token} in Pulumi; rename one of them"));
        }
    }
    let (mut resources, mut functions) = (Members::default(), Members::default());
    for it in provider.resources {
        resources.add(&resource_token(provider, it).to_string(), &resource(provider, it, &mut types));
    }
    for it in provider.data_sources {
        functions.add(&function_token(provider, it), &function(&of_function(it), it, &mut types));
    }
    let head = head(provider, &mut types).to_string();

    // The types are most of it, so the rest is put around them where they lie.
    let mut text = types.written.0;
    text.insert_str(0, r#"{"types":{"#);
    for (name, members) in [("resources", resources), ("functions", functions)] {
        text.extend([r#"},""#, name, r#"":{"#, &members.0]);
    }
    text.extend(["},", head.trim_start_matches('{')]);
    let (mut reply, mut start) = (text.into_bytes(), Vec::new());
    encode_key(1, WireType::LengthDelimited, &mut start);
    encode_varint(reply.len() as u64, &mut start);
    reply.splice(..0, start);
    Ok(reply)
}

fn head(provider: &Provider, types: &mut Types) -> Json {
    let name = provider.name;
    let arguments = types.properties(&Token::of_provider(provider), offered(provider.arguments));
    let settings = specs(&arguments, |_| true);
    json!({
        "name": name,
        "version": provider.version,
        "description": format!("An unofficial provider for {name}, generated from its API's description."),
        "config": { "variables": settings },
        "provider": { "inputProperties": settings },
        "language": {
            "nodejs": { "respectSchemaVersion": true },
            "python": { "respectSchemaVersion": true, "pyproject": { "enabled": true } },
        },
    })
}

fn resource(provider: &Provider, resource: &Resource, types: &mut Types) -> Json {
    let attributes = offered(resource.attributes).filter(|attribute| attribute.name != TIMEOUTS);
    let properties = types.properties(&resource_token(provider, resource), attributes);
    let former = resource.history.former_names.iter();
    let aliases =
        former.map(|name| json!({ "type": Token::new(provider, resource.product, name).to_string() }));
    // Pulumi gives every resource its `id`.
    let spec = json!({
        "description": format!("{}\n\n{}", resource.description, example::section(provider, resource)),
        "inputProperties": specs(&properties, |it| it.mode.is_settable()),
        "requiredInputs": names(&properties, |it| it.mode == Mode::Required),
        "properties": specs(&properties, |it| it.name != ID),
        "required": names(&properties, |it| it.name != ID && is_always_there(it)),
        "aliases": aliases.collect::<Vec<_>>(),
    });
    with_deprecation(spec, &resource.history)
}

fn function(token: &Token, source: &DataSource, types: &mut Types) -> Json {
    let properties = types.properties(token, offered(source.attributes));
    let spec = json!({
        "description": source.description,
        "inputs": {
            "type": "object",
            "properties": specs(&properties, |it| it.mode.is_settable()),
            "required": names(&properties, |it| it.mode == Mode::Required),
        },
        "outputs": {
            "type": "object",
            "properties": specs(&properties, |_| true),
            "required": names(&properties, is_always_there),
        },
    });
    with_deprecation(spec, &source.history)
}

/// What the server lacks of these reads as zero or empty.
fn is_always_there(attribute: &Attribute) -> bool {
    let has_zero = attribute.codec().is_some() || attribute.collection != Collection::One;
    attribute.mode == Mode::Required
        || (attribute.mode.is_computed() && attribute.is_readable() && has_zero && !attribute.nullable)
}

fn with_deprecation(mut spec: Json, history: &History) -> Json {
    history.deprecated.into_iter().for_each(|advice| spec["deprecationMessage"] = advice.into());
    spec
}
