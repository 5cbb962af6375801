//! The names through which hooks reach attributes, methods and fields, so that the compiler
//! notices when one leaves the API.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use heck::ToSnakeCase;
use provgen_core::{Collection, Primitive};
use provgen_model::Method;
use provgen_model::{Api, Type, short_name};

use super::methods::{method_path, service_module};
use super::shapes::Shapes;
use super::{constant, ident};
use crate::model::Attribute;

/// A module with a handle for each attribute, and within it a module for each that has members.
pub fn of_attributes(module: &str, attributes: &[Attribute], shapes: &Shapes) -> String {
    let mut text = "#[allow(clippy::module_inception)]\n".to_owned();
    write_module(module, attributes, &[], shapes, &mut text);
    text
}

fn write_module(module: &str, attributes: &[Attribute], holder: &[&str], shapes: &Shapes, text: &mut String) {
    let (table, indent) = (shapes.path(attributes, holder.len() + 1), "    ".repeat(holder.len()));
    let _ =
        writeln!(text, "{indent}pub mod {} {{\n{indent}    use provgen_runtime::hooks::*;", ident(module));
    for (position, attribute) in attributes.iter().enumerate() {
        let path = [holder, &[attribute.name.as_str()]].concat();
        let kind = match (attribute.collection, attribute.codec().map(|codec| codec.primitive())) {
            (Collection::List | Collection::Set, _) => "Items",
            (Collection::Map, _) | (_, None | Some(Primitive::TextMap)) => "Object",
            (Collection::One, Some(Primitive::Text)) => "String",
            (Collection::One, Some(Primitive::Number)) => "Number",
            (Collection::One, Some(Primitive::Bool)) => "bool",
        };
        let handle = constant(&attribute.name);
        let _ = writeln!(
            text,
            "{indent}    pub const {handle}: Handle<{kind}> = Handle::new(&{table}[{position}], &{path:?});"
        );
        if !attribute.members().is_empty() {
            write_module(&attribute.name, attribute.members(), &path, shapes, text);
        }
    }
    let _ = writeln!(text, "{indent}}}");
}

/// `api`, with each HTTP method and a module for each gRPC service, and `msg`, with a module of names for each type.
pub fn of_methods(api: &Api, names: &[String]) -> String {
    let methods: Vec<&Method> =
        BTreeSet::from_iter(names).into_iter().filter_map(|name| api.method(name)).collect();
    let services =
        methods.iter().filter(|method| method.http.is_none()).map(|method| method.service.as_str()).collect();
    let mut text = "pub mod api {\n".to_owned();
    for (service, alias) in short_names(&services) {
        let _ =
            writeln!(text, "    pub use crate::services::{} as {};", service_module(service), ident(&alias));
    }
    for method in methods.iter().filter(|method| method.http.is_some()) {
        let alias = match methods.iter().filter(|other| other.name == method.name).count() {
            1 => String::new(),
            _ => format!(
                " as {}",
                constant(&format!("{}_{}", api.services[&method.service].document, method.name))
            ),
        };
        let _ = writeln!(text, "    pub use {}{alias};", method_path(&method.full_name()));
    }
    text += "}\npub mod msg {\n";
    for (name, module) in short_names(&types_of(api, &methods)) {
        let fields = api.message(name).fields.iter().map(|field| &field.name);
        let values =
            api.enums.get(name).into_iter().flat_map(|listing| &listing.values).map(|value| &value.name);
        let _ = writeln!(text, "    pub mod {} {{", ident(&module));
        for (handle, name) in
            fields.chain(values).map(|name| (constant(name), name)).collect::<BTreeMap<_, _>>()
        {
            let _ = writeln!(text, "        pub const {handle}: &str = {name:?};");
        }
        text += "    }\n";
    }
    text + "}\n"
}

fn types_of<'a>(api: &'a Api, methods: &[&'a Method]) -> BTreeSet<&'a str> {
    let mut pending: Vec<&str> = methods
        .iter()
        .flat_map(|method| {
            [
                Some(method.request.as_str()),
                method.result(),
                method.operation.as_ref().and_then(|types| types.metadata.as_deref()),
            ]
        })
        .flatten()
        .collect();
    let mut found = BTreeSet::new();
    while let Some(name) = pending.pop() {
        if found.insert(name) {
            pending.extend(api.message(name).fields.iter().filter_map(|field| match &field.ty {
                Type::Message(used) | Type::Enum(used) => Some(used.as_str()),
                _ => None,
            }));
        }
    }
    found
}

/// Each name without its package. Two that would be alike keep its first part, then all of it, and then get numbers.
fn short_names<'a>(full_names: &BTreeSet<&'a str>) -> Vec<(&'a str, String)> {
    fn own(name: &str) -> &str {
        name.find(char::is_uppercase).map_or(short_name(name), |start| &name[start..])
    }
    let briefest: Vec<String> = full_names.iter().map(|name| own(name).to_snake_case()).collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    briefest.iter().for_each(|spelling| *counts.entry(spelling).or_default() += 1);
    let spellings = |(name, brief): (&&str, &String)| {
        let longer =
            || [format!("{}_{}", name.split('.').next().unwrap_or_default(), own(name)), (*name).to_owned()];
        let longer = (counts[brief.as_str()] > 1).then(longer).into_iter().flatten();
        [brief.clone()].into_iter().chain(longer.map(|it| it.to_snake_case())).collect()
    };
    let all: Vec<Vec<String>> = full_names.iter().zip(&briefest).map(spellings).collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    all.iter().flat_map(BTreeSet::from_iter).for_each(|spelling| *counts.entry(spelling).or_default() += 1);
    let mut taken = BTreeSet::new();
    let named = |(name, spellings): (&&'a str, &Vec<String>)| {
        let numbered = (1..).map(|number| format!("{}_{number}", spellings.get(1).unwrap_or(&spellings[0])));
        let mut candidates =
            spellings.iter().filter(|spelling| counts[spelling.as_str()] == 1).cloned().chain(numbered);
        (*name, candidates.find(|candidate| taken.insert(candidate.clone())).unwrap_or_default())
    };
    full_names.iter().zip(&all).map(named).collect()
}
