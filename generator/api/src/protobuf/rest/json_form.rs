//! One package's messages and methods, under the names that JSON gives them.

use std::collections::{BTreeSet, HashMap};

use prost_reflect::{DescriptorPool, MessageDescriptor, Value};
use provgen_core::Pattern;
use provgen_model::{Api, Enum, Message, Method, Type};

use super::comments;
use super::route::Route;
use crate::protobuf::options::{Extension, text_member};

pub(super) struct Package {
    /// With no service.
    pub api: Api,
    pub methods: Vec<Bound>,
    /// For each message that the spec calls a resource, the patterns of its names.
    pub patterns: HashMap<String, Vec<String>>,
    /// Whether it was converted from a Discovery document, and so has a service for each collection.
    pub is_converted: bool,
}

/// A method, with the ways to call it.
#[derive(Clone)]
pub(super) struct Bound {
    pub method: Method,
    pub host: Option<String>,
    pub routes: Vec<Route>,
}

pub(super) fn convert(
    pool: &DescriptorPool,
    mut lowered: Api,
    files: &BTreeSet<String>,
    namespace: &str,
) -> Package {
    let own_files = || pool.files().filter(|file| files.contains(file.name()));
    let packages: BTreeSet<String> = own_files().map(|file| format!("{}.", file.package_name())).collect();
    let rename = |name: &mut String| {
        let own =
            packages.iter().rev().filter_map(|package| name.strip_prefix(package.trim_start_matches('.')));
        if let Some(own) = own.into_iter().find(|own| own.starts_with(char::is_uppercase)) {
            *name = format!("{namespace}.{own}");
        }
    };
    let renamed = |name: &str| {
        let mut name = name.to_owned();
        rename(&mut name);
        name
    };

    let (http, host) =
        (Extension::named(pool, "google.api.http"), Extension::named(pool, "google.api.default_host"));
    let mut methods = Vec::new();
    for service in own_files().flat_map(|file| file.services().collect::<Vec<_>>()) {
        let Some(own) = lowered.services.remove(service.full_name()) else { continue };
        for mut method in own.methods {
            let options = service.methods().find(|it| it.name() == method.name).map(|it| it.options());
            let routes = options.as_ref().and_then(|it| http.read(it)).map(Route::all_of).unwrap_or_default();
            let of_operation = method.operation.iter_mut().flat_map(|it| [&mut it.metadata, &mut it.result]);
            of_operation.flatten().chain([&mut method.request, &mut method.reply]).for_each(rename);
            methods.push(Bound { method, routes, host: host.text(&service.options()) });
        }
    }
    let is_converted = methods.iter().any(|bound| bound.method.name == "Insert");

    let (resources, mut api) = (Resources::of(pool), Api::default());
    api.enums.extend(lowered.enums.into_iter().map(|(name, listing)| (renamed(&name), listing)));
    let mut patterns = HashMap::new();
    for (name, mut message) in lowered.messages {
        let Some(descriptor) = pool.get_message_by_name(&name) else { continue };
        let name = renamed(&name);
        patterns.extend(resources.declared_by(&descriptor).map(|(_, declared)| (name.clone(), declared)));
        for field in &mut message.fields {
            if let Type::Message(used) | Type::Enum(used) = &mut field.ty {
                rename(used);
            }
        }
        describe_fields(&mut message, &descriptor, &resources);
        if is_converted {
            restore_discovery_types(&mut message, &name, &mut api);
        }
        message.fields.iter_mut().for_each(comments::tidy);
        api.messages.insert(name, message);
    }
    Package { api, methods, patterns, is_converted }
}

fn describe_fields(message: &mut Message, descriptor: &MessageDescriptor, resources: &Resources) {
    for (field, source) in message.fields.iter_mut().zip(descriptor.fields()) {
        field.name = source.json_name().to_owned();
        field.names = resources.referred_to_by(&source.options()).filter(|_| field.ty == Type::Text);
        // What takes its place will do.
        field.required &= !field.deprecated;
        comments::read_behaviour(field);
    }
    for name in message.one_ofs.iter_mut().flat_map(|one_of| &mut one_of.fields) {
        descriptor
            .get_field_by_name(name)
            .into_iter()
            .for_each(|source| *name = source.json_name().to_owned());
    }
}

/// The conversion makes every field optional, and text of every enum.
fn restore_discovery_types(message: &mut Message, name: &str, api: &mut Api) {
    for field in &mut message.fields {
        field.nullable &= field.message_name().is_some();
        let Some(listing) = comments::listing_of(field).map(|listing| format!("{name}.{listing}")) else {
            continue;
        };
        if let Some(Enum { values, is_textual }) = api.enums.get_mut(&listing) {
            values.retain(|value| value.number != 0 && !value.name.contains("UNSPECIFIED"));
            *is_textual = true;
            field.ty = if values.is_empty() { Type::Text } else { Type::Enum(listing) };
        }
    }
}

/// The types of resources that the files declare, and the options that speak of them.
struct Resources {
    patterns: HashMap<String, Vec<String>>,
    declaration: Extension,
    reference: Extension,
}

impl Resources {
    fn of(pool: &DescriptorPool) -> Self {
        let mut resources = Self {
            patterns: HashMap::new(),
            declaration: Extension::named(pool, "google.api.resource"),
            reference: Extension::named(pool, "google.api.resource_reference"),
        };
        let foreign = Extension::named(pool, "google.api.resource_definition");
        for options in pool.files().map(|file| file.options()) {
            let listed = foreign.read(&options).and_then(Value::as_list).unwrap_or_default();
            resources.patterns.extend(listed.iter().filter_map(type_and_patterns));
        }
        let declared: Vec<_> = pool.all_messages().filter_map(|it| resources.declared_by(&it)).collect();
        resources.patterns.extend(declared);
        resources
    }

    fn declared_by(&self, message: &MessageDescriptor) -> Option<(String, Vec<String>)> {
        type_and_patterns(self.declaration.read(&message.options())?)
    }

    /// Nothing where a name may have several forms.
    fn referred_to_by(&self, options: &prost_reflect::DynamicMessage) -> Option<String> {
        let patterns = self.patterns.get(&text_member(self.reference.read(options)?, "type")?)?;
        if let [only] = &patterns[..] { Some(only.clone()) } else { None }
    }
}

fn type_and_patterns(declaration: &Value) -> Option<(String, Vec<String>)> {
    let listed = declaration.as_message()?.get_field_by_name("pattern")?;
    let patterns = listed.as_list()?.iter().filter_map(Value::as_str).filter(|it| Pattern(it).is_valid());
    Some((text_member(declaration, "type")?, patterns.map(str::to_owned).collect()))
}
