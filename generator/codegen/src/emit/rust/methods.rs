//! `services.rs`: the services and methods that the provider calls, and their descriptors.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;
use proc_macro2::{Ident, Literal, TokenStream};
use provgen_api::protobuf::Descriptors;
use provgen_core::Collection;
use provgen_model::Conventions;
use provgen_model::Service;
use provgen_model::conventions::Discovery;
use provgen_model::{Api, Body, Http, Message, Method, PageStyle, Pages, ReplyForm, Transcoding};
use quote::quote;

use super::{constant, ident, optional, tokens};
use crate::emit::Files;
use crate::model::Manners;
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
        names.extend(provider.queries.iter().map(|query| query.method.clone()));
        for resource in &provider.resources {
            names.extend(
                [&resource.get, &resource.create]
                    .into_iter()
                    .chain(&resource.update)
                    .chain(resource.delete.method())
                    .cloned(),
            );
            names.extend(resource.listing.iter().map(|listing| listing.method.clone()));
            names.extend(resource.constants.iter().map(|(method, _)| method.clone()));
            let Manners { list_item, around_update, switches, fingerprints, .. } = &resource.manners;
            names.extend(switches.iter().flat_map(|switch| [switch.on.clone(), switch.off.clone()]));
            names.extend(fingerprints.iter().map(|(method, _)| method.clone()));
            names.extend(list_item.iter().map(|(update, _)| update.clone()));
            names.extend(
                around_update.iter().flat_map(|around| [around.before.clone(), around.after.clone()]),
            );
            names.extend(
                resource
                    .data_source
                    .iter()
                    .flat_map(|source| &source.finders)
                    .map(|finder| finder.method.clone()),
            );
            for (_, attribute) in walk(&resource.attributes)
                .into_iter()
                .chain(resource.data_source.iter().flat_map(|source| walk(&source.extras)))
            {
                names.extend(attribute.join.iter().map(|(method, _)| method.clone()));
                if let OnChange::Call(method, _) = &attribute.on_change {
                    names.insert(method.clone());
                }
            }
        }
        let hooks = provider
            .resources
            .iter()
            .map(|resource| &resource.hooks)
            .chain(provider.queries.iter().map(|query| &query.hooks))
            .chain([&provider.hooks])
            .flatten();
        names.extend(hooks.flat_map(|hooks| &hooks.methods).cloned());
        let mut by_service: BTreeMap<&str, Vec<&Method>> = BTreeMap::new();
        for method in names.iter().filter_map(|name| api.method(name)) {
            by_service.entry(&method.service).or_default().push(method);
        }
        Self { api, by_service }
    }

    pub fn module(&self, provider: &Provider) -> TokenStream {
        let services =
            self.by_service.iter().map(|(name, methods)| self.service(name, methods, &provider.conventions));
        quote!(#(#services)*)
    }

    fn service(&self, name: &str, methods: &[&Method], conventions: &Conventions) -> TokenStream {
        let is_discovery = |discovery: &&Discovery| {
            discovery.method.rsplit_once('.').is_some_and(|(service, _)| service == name)
        };
        let endpoint = optional(
            conventions.discovery.as_ref().filter(|it| !is_discovery(it)).and_then(|it| it.id_of(name)),
        );
        let public = conventions.public_services.iter().any(|service| service == name);
        let (module, path) = (service_module(name), descriptors_path(name));
        let Service { document, address, .. } = &self.api.services[name];
        let address = optional(address.as_ref());
        let descriptors = if is_grpc(methods) { quote!(include_bytes!(#path)) } else { quote!(&[]) };
        let methods = methods.iter().map(|method| self.table(method, public, conventions));
        quote! {
            pub mod #module {
                use provgen_runtime::tables::*;
                static SERVICE: Service = Service {
                    name: #name, document: #document, address: #address, endpoint: #endpoint,
                    public: #public, descriptors: #descriptors,
                };
                #(#methods)*
            }
        }
    }

    fn table(&self, method: &Method, is_public: bool, conventions: &Conventions) -> TokenStream {
        let Method { name, request, reply, .. } = method;
        // Exchanging credentials changes nothing, and is safe to repeat.
        let (handle, mutating, starts_operation) =
            (constant(name), method.mutating && !is_public, method.operation.is_some());
        let pages = pages(&Pages::of(self.api, conventions, method));
        let items = optional(self.api.items_of(method, conventions).map(|items| &items.name));
        let http = optional(
            method.http.as_ref().map(|binding| http(binding, self.api.message(request), conventions)),
        );
        quote! {
            pub static #handle: Method = Method {
                service: &SERVICE, name: #name, request: #request, reply: #reply, mutating: #mutating,
                starts_operation: #starts_operation, pages: #pages, items: #items, http: #http,
            };
        }
    }

    pub fn descriptors(&self, all: &Descriptors) -> Files {
        let of_service = |(name, methods): (&&str, &Vec<&Method>)| {
            (
                format!("src/{}", descriptors_path(name)),
                all.subset(methods.iter().flat_map(|method| method.messages())),
            )
        };
        self.by_service.iter().filter(|(_, methods)| is_grpc(methods)).map(of_service).collect()
    }
}

/// A reference to a method's table, from anywhere in the crate.
pub fn method(full_name: &str) -> TokenStream {
    let path = tokens(&method_path(full_name));
    quote!(&#path)
}

pub fn method_path(full_name: &str) -> String {
    match full_name.rsplit_once('.').filter(|(service, _)| !service.is_empty()) {
        Some((service, name)) => format!("crate::services::{}::{}", service_module(service), constant(name)),
        None => "Method::NONE".to_owned(),
    }
}

pub fn service_module(service: &str) -> Ident {
    // Paths differ in their punctuation too: `/users/{id}` is not `/users/id`.
    ident(&service.replace('{', "by_").to_snake_case())
}

fn descriptors_path(service: &str) -> String {
    format!("descriptors/{}.bin", service.to_snake_case())
}

fn is_grpc(methods: &[&Method]) -> bool {
    methods.iter().any(|method| method.http.is_none())
}

fn pages(pages: &Pages) -> TokenStream {
    let total = optional(pages.total.as_ref());
    match &pages.style {
        None => quote!(Pages::Linked),
        Some(PageStyle::Token { field, next }) => quote!(Pages::Token { field: #field, next: #next }),
        Some(PageStyle::Offset { field }) => quote!(Pages::Offset { field: #field, total: #total }),
        Some(PageStyle::Number { field, first }) => {
            let first = Literal::i64_unsuffixed(*first);
            quote!(Pages::Number { field: #field, first: #first, total: #total })
        }
    }
}

fn http(
    Http { verb, path, query, headers, body, merge_patch, reply, kind, transcoding, .. }: &Http,
    request: &Message,
    conventions: &Conventions,
) -> TokenStream {
    let presets =
        conventions.read_parameters.iter().filter(|(name, _)| verb == "GET" && query.contains(name));
    let presets = presets.map(|(name, value)| quote!((#name, #value)));
    // Otherwise a server whose CRD is older drops the members that it does not know, and says nothing.
    let strict = (kind.is_some() && *body != Body::None).then(|| quote!(("fieldValidation", "Strict")));
    let presets = presets.chain(strict);
    let kind = optional(kind.as_ref().map(|(api_version, name)| quote!((#api_version, #name))));
    let transcoding = optional(transcoding.as_ref().map(self::transcoding));
    let body = match body {
        Body::None => quote!(Body::None),
        Body::Field(field)
            if request
                .field(field)
                .is_some_and(|field| field.collection != Collection::List && !field.required) =>
        {
            quote!(Body::Object(#field))
        }
        Body::Field(field) => quote!(Body::Field(#field)),
        Body::Text(field) => quote!(Body::Text(#field)),
        Body::Members(members) => {
            let settable = members
                .iter()
                .filter(|(field, _)| request.field(field).is_some_and(|field| !field.output_only));
            let members = settable.map(|(field, name)| quote!((#field, #name)));
            quote!(Body::Members(&[#(#members),*]))
        }
    };
    let reply = match reply {
        ReplyForm::Whole => quote!(ReplyForm::Whole),
        ReplyForm::Within { member, beside } => {
            quote!(ReplyForm::Within { member: #member, beside: &[#(#beside),*] })
        }
        ReplyForm::Text(field) => quote!(ReplyForm::Text(#field)),
        ReplyForm::Field(field) => quote!(ReplyForm::Field(#field)),
    };
    quote!(Http { verb: #verb, path: #path, query: &[#(#query),*], presets: &[#(#presets),*], headers: &[#(#headers),*], body: #body, merge_patch: #merge_patch, reply: #reply, kind: #kind, transcoding: #transcoding })
}

fn transcoding(
    Transcoding { mask, name, chosen_id, request_id_in_query, polled_at }: &Transcoding,
) -> TokenStream {
    let [mask, chosen_id, polled_at] = [mask, chosen_id, polled_at].map(|text| optional(text.as_ref()));
    let name = optional(name.as_ref().map(|(place, pattern)| quote!((#place, #pattern))));
    let in_query = optional(*request_id_in_query);
    quote!(&Transcoding { mask: #mask, name: #name, chosen_id: #chosen_id, request_id_in_query: #in_query, polled_at: #polled_at })
}
