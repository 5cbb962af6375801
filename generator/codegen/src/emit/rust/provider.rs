//! `lib.rs`: the table that leads to all the others.

use std::collections::BTreeSet;

use proc_macro2::{Literal, TokenStream};
use provgen_model::conventions::{Auth, Headers, RequestStatus};
use quote::quote;

use super::methods::{Methods, method};
use super::shapes::Shapes;
use super::{ident, optional, tokens, wire_hooks};
use crate::model::{DataSource, Provider, Query};

pub fn module(provider: &Provider, methods: &Methods, shapes: &Shapes) -> TokenStream {
    let Provider { name, version, scopes, .. } = provider;
    let arguments = tokens(&shapes.path(&provider.arguments, 0));
    let variables = provider.variables.iter().map(|(argument, variable)| quote!((#argument, #variable)));
    let modules: Vec<_> = provider.resources.iter().map(|resource| ident(&resource.name)).collect();
    let data_sources = lookups(provider, |_| true, |query| query.is_data_source);
    let ephemerals = lookups(provider, |source| source.is_ephemeral, |query| query.is_ephemeral);
    let queries = provider.queries.iter().map(|query| ident(&query.name));
    let conventions = conventions(provider, methods);
    let (hooks_module, hooks) =
        wire_hooks(provider.hooks.as_ref().map(|hooks| &hooks.file), "ProviderHooks", "../../..");

    quote! {
                use provgen_runtime::tables::*;
                #hooks_module
                pub mod services;
    mod shapes;
                pub mod resources { #(pub mod #modules;)* }
                pub mod queries { #(pub mod #queries;)* }
                /// `gen package` sets the variable.
                const VERSION: &str = match option_env!("PROVGEN_PROVIDER_VERSION") { Some(version) => version, None => #version };

        pub static PROVIDER: Provider = Provider {
                    name: #name, version: VERSION, arguments: &#arguments, variables: &[#(#variables),*], scopes: &[#(#scopes),*],
                    resources: &[#(&resources::#modules::RESOURCE),*],
                    data_sources: #data_sources, ephemerals: #ephemerals,
                    conventions: #conventions, hooks: #hooks,
                };

            }
}

/// A list of the chosen lookups and queries, sorted by name.
fn lookups(
    provider: &Provider,
    takes: fn(&DataSource) -> bool,
    takes_query: fn(&Query) -> bool,
) -> TokenStream {
    let resources = provider.resources.iter().filter(|it| it.data_source.as_ref().is_some_and(takes));
    let queries = provider.queries.iter().filter(|it| takes_query(it));
    let folders = resources.map(|it| (&it.name, "resources")).chain(queries.map(|it| (&it.name, "queries")));
    let (modules, folders): (Vec<_>, Vec<_>) =
        BTreeSet::from_iter(folders).into_iter().map(|(name, folder)| (ident(name), ident(folder))).unzip();
    quote!(&[#(&#folders::#modules::DATA_SOURCE),*])
}

fn conventions(provider: &Provider, methods: &Methods) -> TokenStream {
    let conventions = &provider.conventions;
    let discovery = optional(conventions.discovery.as_ref().zip(provider.endpoint_list.as_ref()).map(
        |(discovery, items)| {
            let method = method(&discovery.method);
            quote!(Discovery { method: #method, items: #items })
        },
    ));
    let operations = optional(conventions.operations.as_ref().and_then(|operations| {
        let id_field =
            &methods.api.message(&methods.api.method(&operations.poll)?.request).fields.first()?.name;
        let (poll, misses) = (method(&operations.poll), Literal::u32_unsuffixed(operations.tolerated_misses));
        Some(quote!(Operations { poll: #poll, id_field: #id_field, tolerated_misses: #misses }))
    }));
    let request_status = optional(conventions.request_status.as_ref().map(|RequestStatus { field, done, failed, message }| {
quote!(RequestStatus { field: #field, done: #done, failed: #failed, message: #message })
}));
    let auth = conventions.ways_to_authenticate().into_iter().map(|way| match way {
        Auth::Bearer { token } => {
            quote!(Auth::Header { name: "authorization", prefix: "Bearer ", key: #token })
        }
        Auth::Header { name, prefix, key } => {
            quote!(Auth::Header { name: #name, prefix: #prefix, key: #key })
        }
        Auth::Query { name, key } => quote!(Auth::Query { name: #name, key: #key }),
        Auth::Basic { username, password } => {
            quote!(Auth::Basic { username: #username, password: #password })
        }
        Auth::ClientCredentials { url, id, secret } => {
            quote!(Auth::ClientCredentials { url: #url, id: #id, secret: #secret })
        }
    });
    let Headers { idempotency_key, request_id, trace_id, quoted, poll_interval, arguments } =
        &conventions.headers;
    let arguments = arguments.iter().map(|(header, argument)| quote!((#header, #argument)));
    let [idempotency_key, request_id, trace_id, poll_interval] =
        [idempotency_key, request_id, trace_id, poll_interval].map(|header| optional(header.as_ref()));
    let busy_messages = conventions.busy_messages.iter().map(|message| message.to_lowercase());
    let endpoint = conventions.endpoint_argument();
    quote! {
        Conventions {
            discovery: #discovery,
            operations: #operations,
            request_status: #request_status,
            auth: &[#(#auth),*],
            headers: Headers {
                idempotency_key: #idempotency_key, request_id: #request_id, trace_id: #trace_id,
                quoted: &[#(#quoted),*], poll_interval: #poll_interval,
                arguments: &[#(#arguments),*],
            },
            busy_messages: &[#(#busy_messages),*],
            endpoint: #endpoint,
        }
    }
}
