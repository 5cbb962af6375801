//! One resource's module, with its data source.

use proc_macro2::{Literal, TokenStream};
use provgen_core::Unit;
use quote::{ToTokens, quote};

use super::methods::method;
use super::shapes::Shapes;
use super::{optional, tokens, variant, wire_hooks};
use crate::definition::Upgrade;
use crate::model::{Around, History, Listing, Manners, Switch};
use crate::model::{Attribute, Deletion, Provider};
use crate::model::{DataSource, Finder, IdPart, Kind, Query, Resource, Scope, UpdateStyle, Wait};
use crate::sample::Samples;

/// The tables that a resource's module refers to.
pub fn tables(resource: &Resource) -> Vec<(&'static str, &[Attribute])> {
    let of_source = resource
        .data_source
        .iter()
        .flat_map(|source| [("lookup", &source.attributes[..]), ("lookup_only", &source.extras)]);
    [("attributes", &resource.attributes[..]), ("carried", &resource.carried)]
        .into_iter()
        .chain(of_source)
        .chain(resource.listing.iter().map(|listing| ("listing", &listing.arguments[..])))
        .collect()
}

pub fn module(provider: &Provider, resource: &Resource, shapes: &Shapes) -> TokenStream {
    let (product, example) = (&resource.product, Samples::of(provider, resource).example().to_string());
    let Resource { name, description, id_separator, short_id, denied_means_gone, .. } = resource;
    let [attributes, carried] =
        [&resource.attributes, &resource.carried].map(|table| tokens(&shapes.path(table, 0)));
    let data_source = resource.data_source.as_ref().map(|source| data_source(resource, source, shapes));

    let id = resource.id.iter().map(|IdPart { field, numeric, is_key, in_object, argument }| {
        let (in_object, argument) = (optional(in_object.as_ref()), optional(argument.as_ref()));
        quote!(IdPart { field: #field, numeric: #numeric, is_key: #is_key, in_object: #in_object, argument: #argument })
    });
    let [get, create] = [&resource.get, &resource.create].map(|name| method(name));
    let update = optional(resource.update.as_deref().map(method));
    let delete = match &resource.delete {
        Deletion::Call(name) => {
            let method = method(name);
            quote!(Call(#method))
        }
        fieldless => variant(fieldless).into_token_stream(),
    };
    let [read_through, pattern] =
        [&resource.read_through, &resource.pattern].map(|text| optional(text.as_ref()));
    let update_style = match &resource.update_style {
        UpdateStyle::Mask(field) => quote!(Mask(#field)),
        fieldless => variant(fieldless).into_token_stream(),
    };
    let wait = optional(resource.wait.as_ref().map(wait));
    let constants = resource.constants.iter().map(|(name, fields)| {
        let (method, fields) = (method(name), fields.to_string());
        quote!((#method, #fields))
    });
    let (manners, history) = (manners(&resource.manners), history(&resource.history));

    let (identity, listing) =
        (identity(resource), optional(resource.listing.as_ref().map(|it| listing(it, shapes))));
    let timeouts = resource.timeouts.map(Literal::u64_unsuffixed);
    let (hooks_module, hooks) = match resource.kind {
        Kind::Grants if resource.pattern.is_some() => (quote!(), quote!(POLICY_HOOKS)),
        Kind::Grants => (quote!(), quote!(GRANT_HOOKS)),
        Kind::Object => wire_hooks(resource.hooks.as_ref().map(|hooks| &hooks.file), "Hooks", "../../../.."),
    };

    quote! {
        use provgen_runtime::tables::*;
        #hooks_module
        pub static RESOURCE: Resource = Resource {
            identity: #identity, listing: #listing,
            name: #name, product: #product, example: #example, description: #description, attributes: &#attributes, id: &[#(#id),*],
            id_separator: #id_separator, pattern: #pattern, get: #get, read_through: #read_through, create: #create, update: #update, delete: Deletion::#delete, denied_means_gone: #denied_means_gone, short_id: #short_id,
            update_style: UpdateStyle::#update_style, wait: #wait,
            constants: &[#(#constants),*], timeouts: Timeouts::seconds(#(#timeouts),*), manners: #manners, history: #history, carried: &#carried, hooks: #hooks, }; #data_source
    }
}

fn identity(resource: &Resource) -> TokenStream {
    let (names, separator) = (resource.identity(), resource.import_id().1);
    match resource.kind {
        Kind::Object => quote!(Identity::Parts(&[#(#names),*])),
        Kind::Grants if resource.pattern.is_some() => quote!(Identity::Policy(&[#(#names),*])),
        Kind::Grants => quote!(Identity::Attributes(&[#(#names),*], #separator)),
    }
}

fn listing(Listing { arguments, method: name, items }: &Listing, shapes: &Shapes) -> TokenStream {
    let (arguments, method) = (tokens(&shapes.path(arguments, 0)), method(name));
    quote!(Listing { arguments: &#arguments, method: #method, items: #items })
}

fn data_source(resource: &Resource, source: &DataSource, shapes: &Shapes) -> TokenStream {
    let (name, history) = (
        &resource.name,
        history(&History { former_names: resource.history.former_names.clone(), ..History::default() }),
    );
    let (DataSource { description, id_arguments, .. }, product) = (source, &resource.product);
    let [attributes, extras] =
        [&source.attributes, &source.extras].map(|table| tokens(&shapes.path(table, 0)));
    let finders = source.finders.iter().map(|Finder { argument, field, method: name, items, filter, scope }| {
        let scope = scope.iter().map(|Scope { field, argument, default, fallback, required }| {
            let (default, fallback) = (optional(default.as_ref()), optional(fallback.as_ref()));
            quote!(Scope { field: #field, argument: #argument, default: #default, fallback: #fallback, required: #required })
        });
        let (method, items, filter) = (method(name), optional(items.as_ref()), optional(filter.as_ref()));
        quote!(Finder { argument: #argument, field: #field, method: #method, items: #items, filter: #filter, scope: &[#(#scope),*] })
    });
    quote! {
        pub static DATA_SOURCE: DataSource = DataSource {
            name: #name, product: #product, description: #description, attributes: &#attributes, history: #history, reads: Reads::Object(Lookup { resource: &RESOURCE, extras: &#extras, id_arguments: &[#(#id_arguments),*], finders: &[#(#finders),*] }),
        };
    }
}

pub fn query_module(query: &Query, shapes: &Shapes) -> TokenStream {
    let (Query { name, product, description, .. }, history) = (query, history(&query.history));

    let (attributes, method) = (tokens(&shapes.path(&query.attributes, 0)), method(&query.method));
    let one_by = query.one_by.iter().map(|(argument, attribute)| quote!((#argument, #attribute)));
    let (hooks_module, hooks) =
        wire_hooks(query.hooks.as_ref().map(|hooks| &hooks.file), "QueryHooks", "../../../..");

    quote! {
        use provgen_runtime::tables::*;
        #hooks_module
        pub static DATA_SOURCE: DataSource = DataSource {
            name: #name, product: #product, description: #description, attributes: &#attributes, history: #history,
            reads: Reads::Method(Query { method: #method, one_by: &[#(#one_by),*], hooks: #hooks }),
        };

    }
}

fn wait(Wait { attribute, pending, failed, doubtful, gone, message }: &Wait) -> TokenStream {
    let [pending, failed, doubtful, gone] =
        [pending, failed, doubtful, gone].map(|values| quote!(&[#(#values),*]));
    let message = optional(message.as_ref());
    quote!(Wait { attribute: #attribute, pending: #pending, failed: #failed, doubtful: #doubtful, gone: #gone, message: #message })
}

fn manners(manners: &Manners) -> TokenStream {
    if *manners == Manners::default() {
        return quote!(Manners::NONE);
    }
    let list_item = optional(manners.list_item.as_ref().map(|(update, mask)| {
        let (update, mask) = (method(update), optional(mask.as_ref()));
        quote!(ListItem { update: #update, mask: #mask })
    }));
    let around = optional(manners.around_update.as_ref().map(|Around { of, before, after, unless, allowed_by }| {
  let (before, after, allowed_by) = (method(before), method(after), optional(allowed_by.as_ref()));
  let unless = optional(unless.as_ref().map(|(attribute, value)| quote!((#attribute, #value))));
  quote!(Around { of: &[#(#of),*], before: #before, after: #after, unless: #unless, allowed_by: #allowed_by })
 }));
    let ([lock, protected_by], retry_on) =
        ([&manners.lock, &manners.protected_by].map(|name| optional(name.as_ref())), &manners.retry_on);
    let Manners { is_setting, hook_fields, one_at_a_time, .. } = manners;
    let label_maps = manners.label_maps.iter().map(|(own, map)| {
        let [managed, defaults, on_creation] = [&map.managed, &map.defaults, &map.on_creation].map(|it| optional(it.as_ref()));
        let effective = &map.effective;
        quote!(LabelMap { own: #own, managed: #managed, effective: #effective, defaults: #defaults, on_creation: #on_creation })
    });
    let switches = manners.switches.iter().map(|Switch { attribute, on, off, when: (path, value) }| {
        let (on, off) = (method(on), method(off));
        quote!(Switch { attribute: #attribute, on: #on, off: #off, when: (#path, #value) })
    });
    let fingerprints = manners
        .fingerprints
        .iter()
        .map(|(name, field)| (method(name), field))
        .map(|(taker, field)| quote!((#taker, #field)));
    let deletion_policy = optional(manners.deletion_policy.as_ref());
    let conditions = manners.conditions.iter().map(|(any_of, if_set)| {
        let if_set = optional(if_set.as_ref());
        quote!(Condition { any_of: &[#(#any_of),*], if_set: #if_set })
    });
    quote!(Manners {
        list_item: #list_item, around_update: #around, lock: #lock, retry_on: &[#(#retry_on),*],
        protected_by: #protected_by, is_setting: #is_setting, hook_fields: &[#(#hook_fields),*],
        conditions: &[#(#conditions),*], label_maps: &[#(#label_maps),*], switches: &[#(#switches),*],
        fingerprints: &[#(#fingerprints),*], one_at_a_time: #one_at_a_time, deletion_policy: #deletion_policy,
    })
}

fn history(History { deprecated, former_names, moved_from, upgrades }: &History) -> TokenStream {
    if deprecated.is_none() && former_names.is_empty() && moved_from.is_empty() && upgrades.is_empty() {
        return quote!(History::NONE);
    }
    let (deprecated, upgrades) = (optional(deprecated.as_ref()), upgrades.iter().map(migrations));
    quote!(History {
        deprecated: #deprecated, former_names: &[#(#former_names),*], moved_from: &[#(#moved_from),*],
        upgrades: &[#(#upgrades),*],
    })
}

/// Every path is an old one, so renames go last, and those of members before those of their holders.
fn migrations(step: &Upgrade) -> TokenStream {
    let retypes = step
        .retyped
        .iter()
        .map(|(path, ty)| (path, variant(ty)))
        .map(|(path, ty)| quote!(Migration::Retype(#path, Retype::#ty)));
    let rescales = step.rescaled.iter().map(|(path, units)| {
        let [from, to] =
            [units.from, units.to].map(|unit| Literal::u64_unsuffixed(unit.map_or(1, Unit::bytes)));
        quote!(Migration::Rescale(#path, #from, #to))
    });
    let mut renamed = Vec::from_iter(&step.renamed);
    renamed.sort_by_key(|(path, _)| std::cmp::Reverse(path.matches('.').count()));
    let all = retypes
        .chain(rescales)
        .chain(renamed.into_iter().map(|(path, name)| quote!(Migration::Rename(#path, #name))));
    quote!(&[#(#all),*])
}
