//! One resource's module, with its data source.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::attributes::Tables;
use super::methods::{Methods, method};
use super::{handles, optional, wire_hooks};
use crate::model::{DataSource, Finder, IdPart, Kind, Resource, Scope};

pub fn module(resource: &Resource, methods: &Methods) -> TokenStream {
    let Resource { name, description, .. } = resource;
    let mut tables = Tables::default();
    let attributes = tables.add("attributes", &resource.attributes);
    let data_source = resource.data_source.as_ref().map(|source| data_source(name, source, &mut tables));

    let id = resource.id.iter().map(|IdPart { field, numeric, in_object, argument }| {
        let (in_object, argument) = (optional(in_object.as_ref()), optional(argument.as_ref()));
        quote!(IdPart { field: #field, numeric: #numeric, in_object: #in_object, argument: #argument })
    });
    let [get, create, delete] = [&resource.get, &resource.create, &resource.delete].map(|name| method(name));
    let (update, mask) = (optional(resource.update.as_deref().map(method)), optional(resource.mask.as_ref()));
    let constants = resource.constants.iter().map(|(name, fields)| {
        let (method, fields) = (method(name), fields.to_string());
        quote!((#method, #fields))
    });
    let timeouts = resource.timeouts.map(Literal::u64_unsuffixed);
    let (hooks_module, hooks) = match resource.kind {
        Kind::Grants => (quote!(), quote!(GRANT_HOOKS)),
        Kind::Object => wire_hooks(resource.hooks.as_ref().map(|hooks| &hooks.file), "Hooks", "../../../.."),
    };
    let handles = resource.hooks.as_ref().map(|hooks| {
        let (of_attributes, of_services) = (
            handles::of_attributes(&resource.attributes, &[], &tables),
            handles::of_services(methods.api, &hooks.services),
        );
        quote!(pub mod attr { #of_attributes } #of_services)
    });
    let tables = tables.items;
    quote! {
        use provgen_runtime::tables::*;
        #hooks_module
        pub static RESOURCE: Resource = Resource {
            name: #name, description: #description, attributes: &#attributes, id: &[#(#id),*],
            get: #get, create: #create, update: #update, delete: #delete, mask: #mask,
            constants: &[#(#constants),*], timeouts: Timeouts::seconds(#(#timeouts),*), hooks: #hooks,
        };
        #data_source
        #(#tables)*
        #handles
    }
}

fn data_source(name: &str, source: &DataSource, tables: &mut Tables) -> TokenStream {
    let DataSource { description, id_arguments, .. } = source;
    let attributes = tables.add("lookup", &source.attributes);
    let finders = source.finders.iter().map(|Finder { argument, field, method: name, items, filters, scope }| {
        let scope = scope.iter().map(|Scope { field, argument, default, fallback, required }| {
            let (default, fallback) = (optional(default.as_ref()), optional(fallback.as_ref()));
            quote!(Scope { field: #field, argument: #argument, default: #default, fallback: #fallback, required: #required })
        });
        let (method, items) = (method(name), optional(items.as_ref()));
        quote!(Finder { argument: #argument, field: #field, method: #method, items: #items, filters: #filters, scope: &[#(#scope),*] })
    });
    quote! {
        pub static DATA_SOURCE: DataSource = DataSource {
            name: #name, description: #description, attributes: &#attributes, resource: &RESOURCE,
            id_arguments: &[#(#id_arguments),*], finders: &[#(#finders),*],
        };
    }
}
