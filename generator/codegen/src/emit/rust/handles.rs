//! The names through which hooks reach attributes, methods and fields, so that the compiler
//! notices when one leaves the API.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;
use proc_macro2::{Literal, TokenStream};
use provgen_core::{Collection, Primitive};
use provgen_model::Method;
use provgen_model::{Api, Type, short_name};
use quote::quote;

use super::attributes::Tables;
use super::methods::service_module;
use super::{constant, ident};
use crate::model::Attribute;

/// The items of `attr`: a handle for each attribute, and a module for each that has members.
pub fn of_attributes(attributes: &[Attribute], holder: &[&str], tables: &Tables) -> TokenStream {
    let (table, supers) = (tables.holding(attributes), vec![quote!(super::); holder.len() + 1]);
    let items = attributes.iter().enumerate().map(|(position, attribute)| {
        let path = [holder, &[attribute.name.as_str()]].concat();
        let kind = match (attribute.collection, attribute.codec().map(|codec| codec.primitive())) {
            (Collection::List | Collection::Set, _) => quote!(Items),
            (Collection::Map, _) | (_, None) => quote!(Object),
            (Collection::One, Some(Primitive::Text)) => quote!(String),
            (Collection::One, Some(Primitive::Number)) => quote!(Number),
            (Collection::One, Some(Primitive::Bool)) => quote!(bool),
            (Collection::One, Some(Primitive::TextMap)) => quote!(Object),
        };
        let (handle, position) = (constant(&attribute.name), Literal::usize_unsuffixed(position));
        let inner = (!attribute.members().is_empty()).then(|| {
            let (module, members) =
                (ident(&attribute.name), of_attributes(attribute.members(), &path, tables));
            quote!(pub mod #module { #members })
        });
        quote! {
            pub static #handle: Handle<#kind> = Handle::new(&#(#supers)* #table[#position], &[#(#path),*]);
            #inner
        }
    });
    quote!(use provgen_runtime::hooks::*; #(#items)*)
}

/// `api`, with each HTTP method and a module for each gRPC service, and `msg`, with a module of names for each type.
pub fn of_methods(api: &Api, names: &[String]) -> TokenStream {
    let methods: Vec<&Method> =
        BTreeSet::from_iter(names).into_iter().filter_map(|name| api.method(name)).collect();
    let services =
        methods.iter().filter(|method| method.http.is_none()).map(|method| method.service.as_str()).collect();
    let over_http = methods.iter().filter(|method| method.http.is_some()).map(|method| {
        let (module, handle) = (service_module(&method.service), constant(&method.name));
        match methods.iter().filter(|other| other.name == method.name).count() {
            1 => quote!(pub use crate::services::#module::#handle;),
            _ => {
                let alias = constant(&format!("{}_{}", api.services[&method.service].document, method.name));
                quote!(pub use crate::services::#module::#handle as #alias;)
            }
        }
    });
    let aliases = short_names(&services).into_iter().map(|(service, alias)| {
        let (module, alias) = (service_module(service), ident(&alias));
        quote!(pub use crate::services::#module as #alias;)
    });
    let types = short_names(&types_of(api, &methods)).into_iter().map(|(name, module)| {
        let fields = api.message(name).fields.iter().map(|field| &field.name);
        let values =
            api.enums.get(name).into_iter().flat_map(|listing| &listing.values).map(|value| &value.name);
        let by_handle: BTreeMap<_, _> = fields.chain(values).map(|name| (constant(name), name)).collect();
        let (module, constants) =
            (ident(&module), by_handle.iter().map(|(handle, name)| quote!(pub const #handle: &str = #name;)));
        quote!(pub mod #module { #(#constants)* })
    });
    quote!(pub mod api { #(#aliases)* #(#over_http)* } pub mod msg { #(#types)* })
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
    let spellings = |name: &str| {
        let own = name.find(char::is_uppercase).map_or(short_name(name), |start| &name[start..]);
        [
            own.to_snake_case(),
            format!("{}_{own}", name.split('.').next().unwrap_or_default()).to_snake_case(),
            name.to_snake_case(),
        ]
    };
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    full_names
        .iter()
        .flat_map(|name| BTreeSet::from(spellings(name)))
        .for_each(|spelling| *counts.entry(spelling).or_default() += 1);
    let mut taken = BTreeSet::new();
    let named = |name: &&'a str| {
        let spellings = spellings(name);
        let numbered = (1..).map(|number| format!("{}_{number}", spellings[1]));
        let mut candidates =
            spellings.iter().filter(|spelling| counts[*spelling] == 1).cloned().chain(numbered);
        (*name, candidates.find(|candidate| taken.insert(candidate.clone())).unwrap_or_default())
    };
    full_names.iter().map(named).collect()
}
