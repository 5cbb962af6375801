//! Pages in the Terraform Registry's layout.

use anyhow::Result;
use provgen_core::{Codec, Mode, Value};
use rayon::prelude::*;
use serde::Serialize;
use tera::{Context, Tera};

use super::{Files, hcl};
use crate::model::Kind;
use crate::model::{Attribute, History, OnChange, Provider, Query, Resource, Source, walk};
use crate::prose::{code, escape, sentence};

/// The folder and the title of each kind of page.
const DATA_SOURCE: (&str, &str) = ("data-sources", "Data Source");
const EPHEMERAL: (&str, &str) = ("ephemeral-resources", "Ephemeral Resource");
const LIST: (&str, &str) = ("list-resources", "List Resource");

const STORES_NOTHING: &str =
    "What it gives is in no plan and no state. It needs Terraform 1.10 or OpenTofu 1.11.";

#[derive(Serialize)]
struct Page {
    /// The three texts of the front matter, quoted.
    title: String,
    subcategory: String,
    summary: String,
    heading: String,
    description: String,
    example: String,
    notes: String,
    sections: Vec<Section>,
    import: Option<Import>,
}

#[derive(Serialize)]
struct Import {
    resource: String,
    format: String,
    by_identity: String,
    defaults: String,
}

/// The members of the resource itself, or of one nested attribute.
#[derive(Serialize)]
struct Section {
    path: String,
    anchor: String,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    title: &'static str,
    lines: Vec<String>,
}

pub fn emit(provider: &Provider) -> Result<Files> {
    let mut templates = Tera::new();
    templates.add_raw_template("page", &include_str!("templates/page.md").replace("\r\n", "\n"))?;
    let of_resources = provider.resources.par_iter().flat_map_iter(|resource| pages_of(provider, resource));
    let of_queries = provider.queries.par_iter().flat_map_iter(|query| pages_of_query(provider, query));
    let pages = of_resources.chain(of_queries).chain([("docs/index.md".to_owned(), index(provider))]);
    let render = |(path, page): (String, Page)| {
        Ok((path, templates.render("page", &Context::from_serialize(&page)?)?.into_bytes()))
    };
    pages.map(render).collect()
}

fn page(
    heading: String,
    provider: &Provider,
    product: &str,
    description: &str,
    example: String,
    attributes: &[Attribute],
) -> Page {
    let quoted = |text: &str| Value::from(text).to_string();
    let nested = walk(attributes).into_iter().filter(|(_, attribute)| !attribute.members().is_empty());
    let nested = nested.map(|(path, attribute)| section(provider, &path, attribute.members()));
    Page {
        title: quoted(&format!("{heading} - {}", provider.title)),
        // The Registry allows the index none.
        subcategory: if product.is_empty() { String::new() } else { quoted(product) },
        summary: quoted(description),
        heading,
        description: description.to_owned(),
        example,
        notes: String::new(),
        sections: [section(provider, "", attributes)].into_iter().chain(nested).collect(),
        import: None,
    }
}

fn index(provider: &Provider) -> Page {
    let Provider { slug: name, address, title, .. } = provider;
    let description =
        format!("An unofficial provider for {}, generated from its API's description.", escape(title));
    let example = format!(
        "terraform {{\n  required_providers {{\n    {name} = {{\n      source = \"{address}\"\n    }}\n  }}\n}}\n\nprovider \"{name}\" {{}}\n"
    );
    page(format!("{name} Provider"), provider, "", &description, example, &provider.arguments)
}

fn pages_of(provider: &Provider, resource: &Resource) -> Vec<(String, Page)> {
    let Resource { name, product, .. } = resource;
    let stem = &name[provider.name.len() + 1..];
    let example = hcl::whole_example(provider, resource);
    let beside = |(folder, kind): (&str, &str), description: &str, example, attributes| {
        (
            format!("docs/{folder}/{stem}.md"),
            page(format!("{name} ({kind})"), provider, product, description, example, attributes),
        )
    };
    let mut others = Vec::new();
    if let Some(source) = &resource.data_source {
        let lookup = hcl::data_source(resource, source);
        others.push(beside(
            DATA_SOURCE,
            &source.description,
            format!("{example}\n{lookup}"),
            &source.attributes,
        ));
        if source.is_ephemeral {
            let (description, lookup) =
                (format!("{} {STORES_NOTHING}", source.description), hcl::as_ephemeral(&lookup));
            others.push(beside(EPHEMERAL, &description, format!("{example}\n{lookup}"), &source.attributes));
        }
    }
    if let Some(listing) = &resource.listing {
        let description = format!("Finds each `{name}`, for `terraform query`. It needs Terraform 1.14.");
        others.push(beside(
            LIST,
            &description,
            hcl::listing(provider, resource, listing),
            &listing.arguments,
        ));
    }
    let own = Page {
        notes: provider
            .notes
            .get(&resource.origin)
            .filter(|_| resource.kind == Kind::Object)
            .cloned()
            .unwrap_or_default(),
        import: Some(import(resource)),
        ..page(
            format!("{name} (Resource)"),
            provider,
            product,
            &with_deprecation(&resource.description, &resource.history),
            example,
            &resource.attributes,
        )
    };
    [(format!("docs/resources/{stem}.md"), own)].into_iter().chain(others).collect()
}

fn pages_of_query(provider: &Provider, query: &Query) -> Vec<(String, Page)> {
    let Query { name, product, attributes, .. } = query;
    let (description, before) =
        (with_deprecation(&query.description, &query.history), hcl::before_query(provider, query));
    let page_as = |(folder, kind): (&str, &str), description: &str, own: String| {
        let page = page(
            format!("{name} ({kind})"),
            provider,
            product,
            description,
            before.clone() + &own,
            attributes,
        );
        let notes = provider.notes.get(&query.origin).cloned().unwrap_or_default();
        (format!("docs/{folder}/{}.md", &name[provider.name.len() + 1..]), Page { notes, ..page })
    };
    let example = hcl::query(provider, query);
    let ephemeral = query
        .is_ephemeral
        .then(|| page_as(EPHEMERAL, &format!("{description} {STORES_NOTHING}"), hcl::as_ephemeral(&example)));
    query
        .is_data_source
        .then(|| page_as(DATA_SOURCE, &description, example))
        .into_iter()
        .chain(ephemeral)
        .collect()
}

fn import(resource: &Resource) -> Import {
    let optional = |(position, name)| {
        Some(format!(" `{name}` defaults to the provider's `{}`.", resource.identity_fallback(position)?))
    };
    Import {
        resource: resource.name.clone(),
        format: resource.import_format(),
        by_identity: hcl::import_by_identity(resource),
        defaults: resource.identity().into_iter().enumerate().filter_map(optional).collect(),
    }
}

fn with_deprecation(description: &str, history: &History) -> String {
    history
        .deprecated
        .as_ref()
        .map_or(description.to_owned(), |advice| format!("{description} **Deprecated.** {advice}"))
}

fn section(provider: &Provider, path: &str, attributes: &[Attribute]) -> Section {
    let group = |(title, modes): (&'static str, &[Mode])| {
        let mut members: Vec<&Attribute> =
            attributes.iter().filter(|attribute| modes.contains(&attribute.mode)).collect();
        members.sort_by_key(|attribute| &attribute.name);
        let variables = if std::ptr::eq(attributes, provider.arguments.as_slice()) {
            &provider.variables[..]
        } else {
            &[]
        };
        Group {
            title,
            lines: members.into_iter().map(|attribute| line(attribute, path, variables)).collect(),
        }
    };
    let groups = [
        ("Required", &[Mode::Required][..]),
        ("Optional", &[Mode::Kept, Mode::Owned]),
        ("Read-Only", &[Mode::Output]),
    ];
    Section {
        path: path.to_owned(),
        anchor: anchor(path),
        groups: groups.into_iter().map(group).filter(|group| !group.lines.is_empty()).collect(),
    }
}

fn anchor(path: &str) -> String {
    format!("nested--{}", path.replace('.', "--"))
}

fn line(attribute: &Attribute, holder: &str, variables: &[(String, String)]) -> String {
    let tags = [
        (true, attribute.type_name()),
        (attribute.sensitive, "sensitive".into()),
        (attribute.write_only, "write-only".into()),
        (attribute.deprecated.is_some(), "deprecated".into()),
    ];
    let tags: Vec<String> = tags.into_iter().filter(|(applies, _)| *applies).map(|(_, tag)| tag).collect();
    let mut parts =
        vec![format!("`{}` ({})", attribute.name, tags.join(", ")), attribute.description.clone()];
    parts.extend(
        attribute
            .deprecated
            .iter()
            .filter(|advice| !attribute.description.contains(advice.trim_end_matches('.')))
            .cloned(),
    );
    parts.extend(
        attribute.former_names.iter().map(|name| format!("Its former name, `{name}`, is deprecated.")),
    );
    // The spec often names the form already.
    parts.extend(
        attribute
            .codec()
            .and_then(form)
            .filter(|form| !(form.contains("3339") && attribute.description.contains("3339"))),
    );
    parts.extend(
        variables
            .iter()
            .filter(|(name, _)| *name == attribute.name)
            .map(|(_, variable)| format!("Also read from {}.", code(variable))),
    );
    if attribute.mode.is_settable() {
        parts.extend(constraints(attribute));
    }
    if !attribute.members().is_empty() {
        let path =
            if holder.is_empty() { attribute.name.clone() } else { format!("{holder}.{}", attribute.name) };
        parts.push(format!("See [below](#{}).", anchor(&path)));
    }
    parts.join(" ")
}

fn form(codec: &Codec) -> Option<String> {
    Some(match codec {
        Codec::Enum { variants, numeric, .. } => {
            let named = |variant: &provgen_core::Variant| {
                if *numeric { format!("`{}` ({})", variant.shown, variant.api) } else { code(&variant.shown) }
            };
            format!("One of {}.", variants.iter().map(named).collect::<Vec<_>>().join(", "))
        }
        Codec::Seconds | Codec::SecondsAsText => "In seconds.".to_owned(),
        Codec::Duration | Codec::DurationInSeconds | Codec::Milliseconds => {
            "A duration, such as `90s` or `1h30m`.".to_owned()
        }
        Codec::Instant { .. } => "An RFC 3339 time.".to_owned(),
        Codec::Base64 => "In Base64.".to_owned(),
        Codec::Json { .. } => "As JSON text.".to_owned(),
        _ => return None,
    })
}

fn constraints(attribute: &Attribute) -> Vec<String> {
    let names = |names: &[String]| format!("`{}`", names.join("`, `"));
    let rules = attribute.described_rules().map(|rule| match rule.split_once('`') {
        Some((lead, pattern)) => {
            sentence(&format!("{lead}{}", code(pattern.strip_suffix('`').unwrap_or(pattern))))
        }
        None => sentence(&rule),
    });
    let is_sent = attribute.create.is_some() || attribute.update.is_some();
    let facts = [
        attribute.default.as_ref().map(|default| format!("Defaults to {}.", code(&default.to_string()))),
        attribute.fallback.as_ref().map(|argument| format!("Defaults to the provider's `{argument}`.")),
        attribute.generated.as_ref().map(|start| format!("Defaults to {} and a random ending.", code(start))),
        (!attribute.excludes.is_empty()).then(|| format!("Conflicts with {}.", names(&attribute.excludes))),
        (!attribute.one_required.is_empty())
            .then(|| format!("One of {} is required.", names(&attribute.one_required))),
        (attribute.on_change == OnChange::Replace).then(|| match &attribute.replace_if {
            Some(flag) => {
                format!("A change replaces the resource if `{flag}` is true, and is otherwise refused.")
            }
            None => "A change replaces the resource.".to_owned(),
        }),
        matches!(attribute.on_change, OnChange::Refuse(_)).then(|| "A change is refused.".to_owned()),
        attribute.replace_when_smaller.then(|| "A smaller value replaces the resource.".to_owned()),
        (is_sent && attribute.read == Source::Nowhere).then(|| "The API never returns it.".to_owned()),
    ];
    rules.chain(facts.into_iter().flatten()).collect()
}
