//! Attribute tables. A shape that occurs more than once in a module is written once.

use std::collections::{HashMap, HashSet};

use proc_macro2::{Ident, Literal, TokenStream};
use provgen_core::{Codec, Collection, Mode, Rule, Variant};
use quote::quote;

use super::methods::method;
use super::optional;
use super::{constant, variant};
use crate::model::Placing;
use crate::model::{Attribute, Item, OnChange, Source};

#[derive(Default)]
pub struct Tables {
    pub items: Vec<TokenStream>,
    by_content: HashMap<String, Ident>,
    names: HashSet<String>,
    /// The table that holds each slice of attributes, by the slice's address.
    by_address: HashMap<*const Attribute, Ident>,
}

impl Tables {
    /// Gives the static that holds these attributes, which is named after `hint` if it is new.
    pub fn add(&mut self, hint: &str, attributes: &[Attribute]) -> Ident {
        let entries: Vec<TokenStream> =
            attributes.iter().map(|attribute| self.entry(hint, attribute)).collect();
        let content = quote!([#(#entries),*]);
        let Self { by_content, names, items, .. } = self;
        let name = by_content.entry(content.to_string()).or_insert_with(|| {
            let mut candidates = (1..)
                .map(|count| if count == 1 { constant(hint) } else { constant(&format!("{hint}_{count}")) });
            let name = candidates.find(|name| names.insert(name.to_string())).expect("names do not run out");
            let length = Literal::usize_unsuffixed(entries.len());
            items.push(quote!(static #name: [Attribute; #length] = #content;));
            name
        });
        self.by_address.insert(attributes.as_ptr(), name.clone());
        name.clone()
    }

    /// Like [`Tables::add`], with no static for an empty table.
    pub fn add_any(&mut self, hint: &str, attributes: &[Attribute]) -> TokenStream {
        if attributes.is_empty() {
            quote!([])
        } else {
            quote::ToTokens::into_token_stream(self.add(hint, attributes))
        }
    }

    pub fn holding(&self, attributes: &[Attribute]) -> &Ident {
        &self.by_address[&attributes.as_ptr()]
    }

    /// Names only the members that differ from `Attribute::BLANK`.
    fn entry(&mut self, hint: &str, attribute: &Attribute) -> TokenStream {
        let Attribute { name, description, .. } = attribute;
        let item = match &attribute.item {
            Item::Scalar(Codec::Text) => None,
            Item::Scalar(scalar) => Some(codec(scalar)).map(|codec| quote!(Item::Scalar(&#codec))),
            Item::Object(syntax, members) => {
                let (syntax, table) = (variant(syntax), self.add(&format!("{hint}_{name}"), members));
                Some(quote!(Item::Object(Syntax::#syntax, &#table)))
            }
        };
        let flag = |is_on: bool| is_on.then(|| quote!(true));
        let text = |text: &Option<String>| text.as_ref().map(|text| quote!(Some(#text)));
        let names = |names: &[String]| (!names.is_empty()).then(|| quote!(&[#(#names),*]));
        let rules = |rules: &[Rule]| {
            Some(rules.iter().map(rule)).filter(|_| !rules.is_empty()).map(|rules| quote!(&[#(#rules),*]))
        };
        let (collection, mode) = (variant(attribute.collection), variant(attribute.mode));
        let members = [
            (
                "collection",
                (attribute.collection != Collection::One).then(|| quote!(Collection::#collection)),
            ),
            ("item", item),
            ("mode", (attribute.mode != Mode::Kept).then(|| quote!(Mode::#mode))),
            ("sensitive", flag(attribute.sensitive)),
            ("remembered", flag(attribute.remembered)),
            ("lasting", flag(attribute.lasting)),
            (
                "leeway",
                Some(attribute.leeway.iter().map(variant))
                    .filter(|all| all.len() > 0)
                    .map(|all| quote!(&[#(Leeway::#all),*])),
            ),
            ("in_set", flag(attribute.in_set)),
            ("whole", flag(attribute.whole)),
            ("any_order", flag(attribute.any_order)),
            ("unset", attribute.unset.map(|number| quote!(Some(#number)))),
            ("deprecated", text(&attribute.deprecated)),
            ("former_names", names(&attribute.former_names)),
            ("arrived", flag(attribute.arrived)),
            (
                "carried",
                (!attribute.carried.is_empty())
                    .then(|| self.add(&format!("{hint}_{name}_carried"), &attribute.carried))
                    .map(|table| quote!(&#table)),
            ),
            ("nullable", flag(attribute.nullable)),
            ("needed", flag(attribute.needed)),
            ("create", text(&attribute.create)),
            ("update", text(&attribute.update)),
            ("update_needs", flag(attribute.update_needs)),
            ("read", source(&attribute.read)),
            (
                "join",
                attribute
                    .join
                    .as_ref()
                    .map(|(name, field)| (method(name), optional(field.as_ref())))
                    .map(|(method, field)| quote!(Some(Join { method: #method, field: #field }))),
            ),
            ("share", attribute.share.as_ref().map(|(field, value)| quote!(Some((#field, #value))))),
            ("pairs", attribute.pairs.as_ref().map(|(key, value)| quote!(Some((#key, #value))))),
            ("placing", attribute.placing.as_ref().map(placing)),
            ("generated", text(&attribute.generated)),
            ("on_change", on_change(&attribute.on_change)),
            ("replace_when_smaller", flag(attribute.replace_when_smaller)),
            ("replace_if", text(&attribute.replace_if)),
            ("default", text(&attribute.default.as_ref().map(ToString::to_string))),
            ("cleared", text(&attribute.cleared.as_ref().map(ToString::to_string))),
            ("fallback", text(&attribute.fallback)),
            ("rules", rules(&attribute.rules)),
            ("update_rules", rules(&attribute.update_rules)),
            ("excludes", names(&attribute.excludes)),
            ("one_required", names(&attribute.one_required)),
            ("follows", names(&attribute.follows)),
            ("volatile", flag(attribute.volatile)),
            ("key", text(&attribute.key)),
        ];
        let given = members
            .into_iter()
            .filter_map(|(member, value)| Some((Ident::new(member, proc_macro2::Span::call_site()), value?)));
        let given = given.map(|(member, value)| quote!(#member: #value,));
        quote!(Attribute { name: #name, description: #description, #(#given)* ..Attribute::BLANK })
    }
}

fn codec(codec: &Codec) -> TokenStream {
    match codec {
        Codec::Integer { bits, signed } => {
            let bits = Literal::u8_unsuffixed(*bits);
            quote!(Codec::Integer { bits: #bits, signed: #signed })
        }
        Codec::Float { single } => quote!(Codec::Float { single: #single }),
        Codec::Size(unit) => {
            let unit = variant(unit);
            quote!(Codec::Size(Unit::#unit))
        }
        Codec::Enum { variants, numeric, open } => {
            let variants = variants.iter().map(|Variant { api, shown }| quote!(Variant::new(#api, #shown)));
            quote!(Codec::Enum { variants: Cow::Borrowed(&[#(#variants),*]), numeric: #numeric, open: #open })
        }
        Codec::Instant { to_second } => quote!(Codec::Instant { to_second: #to_second }),
        Codec::Json { sparse } => quote!(Codec::Json { sparse: #sparse }),
        Codec::Text
        | Codec::Bool
        | Codec::NumberAsText
        | Codec::Duration
        | Codec::Base64
        | Codec::Presence
        | Codec::TextMap
        | Codec::IntegerAsText
        | Codec::FloatAsText
        | Codec::PlainText
        | Codec::Milliseconds
        | Codec::Seconds
        | Codec::SecondsAsText => {
            let name = variant(codec);
            quote!(Codec::#name)
        }
    }
}

fn rule(Rule { subject, limit, operand }: &Rule) -> TokenStream {
    let (subject, limit) = (variant(subject), variant(limit));
    quote!(Rule::new(Subject::#subject, Limit::#limit, #operand))
}

fn source(source: &Source) -> Option<TokenStream> {
    match source {
        Source::Nowhere => None,
        Source::Reply(path) => Some(quote!(Source::Reply(#path))),
        Source::Code => Some(quote!(Source::Code)),
    }
}

fn on_change(on_change: &OnChange) -> Option<TokenStream> {
    Some(match on_change {
        OnChange::Record => return None,
        OnChange::Update => quote!(OnChange::Update),
        OnChange::Hook => quote!(OnChange::Hook),
        OnChange::Replace => quote!(OnChange::Replace),
        OnChange::Refuse(reason) => quote!(OnChange::Refuse(#reason)),
        OnChange::Call(name, field) => {
            let method = method(name);
            quote!(OnChange::Call(#method, #field))
        }
    })
}

fn placing(placing: &Placing) -> TokenStream {
    match placing {
        Placing::Locality(pattern) => quote!(Some(Placing::Locality(#pattern))),
        Placing::Reference { any, target } => {
            let target = optional(target.as_ref());
            quote!(Some(Placing::Reference { any: #any, target: #target }))
        }
    }
}
