//! `services.rs`: the services and methods that the provider calls, and their descriptors.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use provgen_api::protobuf::Descriptors;
use provgen_model::{Api, Method};
use quote::quote;

use super::{constant, ident, optional};
use crate::emit::Files;
use crate::model::{OnChange, Provider, walk};

pub struct Methods<'a> {
    pub api: &'a Api,
    by_service: BTreeMap<&'a str, Vec<&'a Method>>,
}

impl<'a> Methods<'a> {
    pub fn used_by(provider: &Provider, api: &'a Api) -> Self {
        let conventions = &provider.conventions;
        let mut names: BTreeSet<String> = BTreeSet::new();
        names.extend(conventions.discovery.iter().map(|discovery| discovery.method.clone()));
        names.extend(conventions.operations.iter().map(|operations| operations.poll.clone()));
        for resource in &provider.resources {
            names.extend(
                [&resource.get, &resource.create, &resource.delete]
                    .into_iter()
                    .chain(&resource.update)
                    .cloned(),
            );
            names.extend(resource.constants.iter().map(|(method, _)| method.clone()));
            names.extend(
                resource
                    .data_source
                    .iter()
                    .flat_map(|source| &source.finders)
                    .map(|finder| finder.method.clone()),
            );
            for (_, attribute) in walk(&resource.attributes) {
                names.extend(attribute.join.iter().map(|(method, _)| method.clone()));
                if let OnChange::Call(method, _) = &attribute.on_change {
                    names.insert(method.clone());
                }
            }
        }
        let hooks =
            provider.resources.iter().map(|resource| &resource.hooks).chain([&provider.hooks]).flatten();
        let services = hooks.flat_map(|hooks| &hooks.services).filter_map(|name| api.services.get(name));
        names.extend(services.flat_map(|service| &service.methods).map(Method::full_name));

        let mut by_service: BTreeMap<&str, Vec<&Method>> = BTreeMap::new();
        for method in names.iter().filter_map(|name| api.method(name)) {
            by_service.entry(&method.service).or_default().push(method);
        }
        Self { api, by_service }
    }

    pub fn module(&self, provider: &Provider) -> TokenStream {
        let conventions = &provider.conventions;
        let services = self.by_service.iter().map(|(name, methods)| {
            let is_discovery = conventions.discovery.as_ref().is_some_and(|it| it.method.rsplit_once('.').is_some_and(|(service, _)| service == *name));
            let endpoint = optional(conventions.discovery.as_ref().and_then(|it| it.id_of(name)).filter(|_| !is_discovery));
            let public = conventions.public_services.iter().any(|service| service == name);
            let (module, descriptors) = (service_module(name), descriptors_path(name));
            let methods = methods.iter().map(|Method { name, request, reply, mutating, operation, .. }| {
                // Exchanging credentials changes nothing, and is safe to repeat.
                let (handle, mutating, starts_operation) = (constant(name), *mutating && !public, operation.is_some());
                quote! {
                    pub static #handle: Method = Method {
                        service: &SERVICE, name: #name, request: #request, reply: #reply,
                        mutating: #mutating, starts_operation: #starts_operation,
                    };
                }
            });
            quote! {
                pub mod #module {
                    use provgen_runtime::tables::{Method, Service};
                    static SERVICE: Service =
                        Service { name: #name, endpoint: #endpoint, public: #public, descriptors: include_bytes!(#descriptors) };
                    #(#methods)*
                }
            }
        });
        quote!(#(#services)*)
    }

    pub fn descriptors(&self, all: &Descriptors) -> Files {
        let of_service = |(name, methods): (&&str, &Vec<&Method>)| {
            (
                format!("src/{}", descriptors_path(name)),
                all.subset(methods.iter().flat_map(|method| method.messages())),
            )
        };
        self.by_service.iter().map(of_service).collect()
    }
}

/// A reference to a method's table, from anywhere in the crate.
pub fn method(full_name: &str) -> TokenStream {
    let (service, name) = full_name.rsplit_once('.').unwrap_or_default();
    let (module, handle) = (service_module(service), constant(name));
    quote!(&crate::services::#module::#handle)
}

pub fn service_module(service: &str) -> Ident {
    ident(&service.to_snake_case())
}

fn descriptors_path(service: &str) -> String {
    format!("descriptors/{}.bin", service.to_snake_case())
}
