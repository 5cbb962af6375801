//! Resolves what `cloud.yaml` says: the provider's arguments, and the API's conventions.

use std::collections::{BTreeSet, HashSet};

use provgen_core::{Collection, Limit, Mode, Rule, Subject, compile_pattern};
use provgen_model::conventions::Auth;
use provgen_model::{EmulatorSettings, ObjectMethods};

use super::{Ground, IDENTIFIER_RULE, is_identifier};
use crate::definition::{ArgumentSettings, Name, TypeName};
use crate::model::{Attribute, Hooks, Provider, Query, Resource};
use crate::{Problems, prose};

/// Terraform keeps these for itself in a provider block.
const RESERVED: [&str; 5] = ["alias", "version", "source", "count", "for_each"];

pub(super) fn resolve(
    ground: Ground,
    resources: Vec<Resource>,
    queries: Vec<Query>,
    problems: &mut Problems,
) -> Provider {
    let (cloud, settings) = (ground.cloud, &ground.cloud.settings);
    check_identity(ground, problems);
    check_habits(ground, problems);
    let arguments = || settings.arguments.iter();
    let in_channel =
        |name: &str| cloud.channel.iter().fold(name.to_owned(), |name, channel| format!("{name}-{channel}"));
    let methods = ground.used_methods(&settings.uses, None, &cloud.file, problems);
    Provider {
        name: cloud.name.clone(),
        slug: in_channel(&cloud.name),
        pulumi_slug: match settings.channels.keys().any(|channel| channel.value == "beta") {
            true => format!("{}-beta", cloud.name),
            false => cloud.name.clone(),
        },
        title: settings.title.clone(),
        version: settings.version.value.clone(),
        address: in_channel(&settings.address.value),
        official: settings.official.as_ref().map(|address| in_channel(&address.value)),
        arguments: arguments().map(|(name, declared)| argument(ground, name, declared, problems)).collect(),
        variables: arguments()
            .filter_map(|(name, declared)| Some((name.value.clone(), declared.variable.clone()?)))
            .collect(),
        scopes: arguments()
            .filter(|(_, declared)| declared.scope)
            .map(|(name, _)| name.value.clone())
            .collect(),
        conventions: ground.conventions.clone(),
        endpoint_list: check_conventions(ground, problems),
        hooks: cloud.hooks.clone().map(|file| Hooks { file, methods }),
        emulator: emulator_settings(ground, problems),
        emulator_hooks: cloud.emulator_hooks.clone(),
        gaps: super::gaps::resolve(cloud, &resources, &queries, problems),
        guides: cloud.guides.clone(),
        notes: cloud
            .entries
            .iter()
            .filter_map(|entry| Some((entry.file.path.clone(), entry.notes.as_ref()?.text.clone())))
            .collect(),
        scenarios: cloud.scenarios.clone(),
        schema: Default::default(),
        resources,
        queries,
    }
}

fn check_identity(Ground { cloud, conventions, .. }: Ground, problems: &mut Problems) {
    let (file, settings) = (&cloud.file, &cloud.settings);
    // Terraform takes what precedes a resource's first underscore for its provider.
    if !is_identifier(&cloud.name) || cloud.name.contains('_') {
        problems.error(
            &file.at(1, 1),
            "a cloud's folder must be named in lower-case letters and digits, beginning with a letter",
        );
    }
    for channel in settings.channels.keys().filter(|it| !is_identifier(&it.value) || it.value.contains('_')) {
        problems.error(
            &file.of(channel),
            "a channel's name must be lower-case letters and digits, beginning with a letter",
        );
    }
    let matches =
        |pattern, text: &Name| compile_pattern(pattern).is_ok_and(|regex| regex.is_match(&text.value));
    if !semver::Version::parse(&settings.version.value).is_ok_and(|version| version.build.is_empty()) {
        problems.error(&file.of(&settings.version), "the version must be like 1.2.3");
    }
    for address in settings.official.iter().chain([&settings.address]) {
        if !matches("[a-z0-9][a-z0-9-]*/[a-z0-9]+", address)
            || !address.value.ends_with(&format!("/{}", cloud.name))
        {
            problems.error(&file.of(address), format!("the address must be like `namespace/{}`", cloud.name));
        }
    }
    let endpoint = conventions.endpoint_argument();
    if !settings.arguments.keys().any(|name| name.value == endpoint) {
        problems.error(&file.at(1, 1), format!("`arguments` must have `{endpoint}`, the address of the API"));
    }
}

fn argument(
    Ground { cloud, .. }: Ground,
    name: &Name,
    declared: &ArgumentSettings,
    problems: &mut Problems,
) -> Attribute {
    let (at, all) = (cloud.file.of(name), &cloud.settings.arguments);
    let (collection, codec) = declared.ty.shape();
    if !is_identifier(&name.value) || RESERVED.contains(&name.value.as_str()) {
        problems
            .error(&at, format!("an argument's name {IDENTIFIER_RULE}, and none of {}", RESERVED.join(", ")));
    }
    let is_collection = matches!(declared.ty, TypeName::Strings | TypeName::Map);
    if (collection != Collection::One && !is_collection) || declared.ty.has_members() {
        problems.error(&at, "a provider's argument must be text, a number, a bool, `strings` or a `map`");
    }
    if is_collection && (declared.variable.is_some() || declared.default.is_some() || declared.sensitive) {
        problems.error(&at, "a list or a map takes no `variable`, `default` or `sensitive`");
    }
    if let Some(pattern) =
        declared.pattern.as_ref().filter(|pattern| compile_pattern(&pattern.value).is_err())
    {
        problems.error(&cloud.file.of(pattern), "this is not a valid pattern");
    }
    let default = declared.default.as_ref().map(|literal| literal.0.clone());
    if let Some(Err(cause)) = default.as_ref().map(|default| codec.encode(default)) {
        problems.error(&at, format!("the default {cause}"));
    }
    let names = || all.keys().map(|name| &name.value);
    if let Some(rival) = declared.excludes.as_ref().filter(|rival| !names().any(|name| *name == rival.value))
    {
        problems
            .error(&cloud.file.of(rival), format!("there is no argument `{}`", rival.value))
            .suggest(&rival.value, names());
    }
    let excludes_this =
        |other: &ArgumentSettings| other.excludes.as_ref().is_some_and(|rival| rival.value == name.value);
    let rivals = all
        .iter()
        .filter(|(_, other)| excludes_this(other))
        .map(|(rival, _)| rival)
        .chain(&declared.excludes);
    Attribute {
        collection,
        sensitive: declared.sensitive,
        default,
        rules: Vec::from_iter(declared.pattern.iter().map(|pattern| Rule {
            subject: Subject::Value,
            limit: Limit::Matches,
            operand: pattern.value.clone().into(),
        })),
        excludes: rivals.map(|rival| rival.value.clone()).collect(),
        ..Attribute::new(&name.value, Mode::Owned, codec, prose::markdown(&declared.description, None))
    }
}

/// A habit applies only where its field is, so a misspelt one must be caught against the whole API.
fn check_habits(Ground { api, cloud, conventions, .. }: Ground, problems: &mut Problems) {
    for (product, (file, _)) in &cloud.products {
        if cloud.entries.iter().all(|entry| entry.product != *product) {
            problems.warning(&file.at(1, 1), format!("no definition is in `{product}`"));
        }
    }
    let known: HashSet<String> = api
        .messages
        .values()
        .flat_map(|message| &message.fields)
        .map(|field| conventions.plain_name(&field.name))
        .collect();
    let of_products = cloud.products.values().map(|(file, habits)| (file, habits));
    for (file, habits) in of_products.chain([(&cloud.file, &cloud.settings.habits)]) {
        for path in habits.fields.keys() {
            if let Some(part) = path
                .value
                .trim_start_matches("*.")
                .split('.')
                .find(|part| !known.contains(part.trim_start_matches("observed_")))
            {
                problems
                    .error(&file.of(path), format!("the API has no field `{part}`"))
                    .suggest(part, BTreeSet::from_iter(&known));
            }
        }
    }
}

/// Gives the field of discovery's reply that lists the endpoints.
fn check_conventions(ground: Ground, problems: &mut Problems) -> Option<String> {
    let (conventions, file) = (ground.conventions, &ground.cloud.file);
    let section = file.of(ground.cloud.settings.api.as_ref()?);
    for service in &conventions.public_services {
        ground.service(service, &section.of_text(service), problems);
    }
    if let Some(operations) = &conventions.operations {
        ground.method(&operations.poll, None, &section.of_text(&operations.poll), problems);
    }
    let arguments = || ground.cloud.settings.arguments.keys().map(|name| &name.value);
    for name in conventions
        .auth
        .iter()
        .flat_map(Auth::arguments)
        .chain(conventions.headers.arguments.values())
        .chain(&conventions.deletion_policy)
        .filter(|name| !arguments().any(|known| known == *name))
    {
        problems
            .error(&section.of_text(name), format!("the provider has no argument `{name}`"))
            .suggest(name, arguments());
    }
    for locality in &conventions.localities {
        if !ground
            .cloud
            .settings
            .arguments
            .iter()
            .any(|(name, declared)| name.value == *locality && declared.pattern.is_some())
        {
            problems.error(
                &section.of_text("localities"),
                format!("the provider needs an argument `{locality}` with a `pattern`"),
            );
        }
    }
    let of_auth = conventions
        .auth
        .iter()
        .filter_map(|way| if let Auth::Header { name, .. } = way { Some(name) } else { None });
    let headers = &conventions.headers;
    let named = [&headers.idempotency_key, &headers.request_id, &headers.trace_id, &headers.poll_interval];
    for header in
        named.into_iter().flatten().chain(&headers.quoted).chain(headers.arguments.keys()).chain(of_auth)
    {
        if !is_identifier(&header.replace('-', "_")) {
            problems.error(
                &section.of_text(header),
                "a header's name must be lower-case letters, digits and dashes",
            );
        }
    }
    let discovery = conventions.discovery.as_ref()?;
    let at = section.of_text(&discovery.method);
    let reply = ground.api.message(&ground.method(&discovery.method, None, &at, problems)?.reply);
    let list = reply
        .fields
        .iter()
        .find(|field| ground.api.message_of(field).is_some_and(|item| item.field("address").is_some()));
    if list.is_none() {
        problems.error(&at, "this method's reply lists nothing with an `id` and an `address`");
    }
    list.map(|field| field.name.clone())
}

fn emulator_settings(ground: Ground, problems: &mut Problems) -> EmulatorSettings {
    let Some(settings) = &ground.cloud.settings.emulator else { return EmulatorSettings::default() };
    let section = ground.cloud.file.of(settings);
    for (name, fields) in &settings.value.objects {
        let at = section.of_text(name);
        let Some(service) = ground.service(name, &at, problems) else { continue };
        let object =
            ground.api.message(ObjectMethods::of(ground.api, service).map_or("", |methods| methods.object));
        for field in fields.keys().filter(|field| object.field(field).is_none()) {
            let known = object.fields.iter().map(|field| &field.name);
            problems
                .error(&at.of_text(field), format!("this service's objects have no field `{field}`"))
                .suggest(field, known);
        }
    }
    if let Some(pattern) =
        settings.value.real_ids.as_ref().filter(|pattern| compile_pattern(pattern).is_err())
    {
        problems.error(&section.of_text(pattern), "this is not a valid pattern");
    }
    settings.value.clone()
}
