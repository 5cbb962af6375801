//! Drafts a definition for each resource of another provider: the service behind it, and the renames.

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use indexmap::IndexMap;
use provgen_core::{Codec, Collection, Mode, Syntax};
use provgen_model::{Api, Role};
use rayon::prelude::*;

use crate::Cloud;
use crate::discover::{Discovery, Draft, NearMiss, api_line, quoted, try_out};
use crate::model::{Attribute, Resource, walk};
use crate::resolve::singular;
use crate::schema::{Entry, Schema, Section, SectionKind, position_of};

/// Below these, two things are not taken for one.
const LEAST_FOR_SERVICE: f64 = 1.6;
const LEAST_FOR_FIELD: f64 = 0.5;
const GRANTS: [&str; 2] = ["binding", "member"];

/// Each field's settings, as YAML.
type Settings = IndexMap<String, Vec<String>>;

pub fn discover_like(cloud: &Cloud, api: &Api, theirs: &Schema) -> Discovery {
    let creatable = api
        .services
        .par_iter()
        .filter(|(_, service)| service.methods.iter().any(|method| method.role == Some(Role::Create)));
    let bare = |service: &String| Draft {
        resource: String::new(),
        service: service.clone(),
        path: format!("specs/{}/any/any.yaml", cloud.name),
        definition: api_line(service),
    };
    let offered: Vec<(&String, Resource)> = creatable
        .filter_map(|(service, _)| Some((service, try_out(cloud, api, &bare(service)).ok()?)))
        .collect();

    let defined: BTreeSet<String> = cloud
        .entries
        .iter()
        .filter(|entry| entry.definition.query.is_none())
        .map(|entry| entry.resource_name())
        .collect();
    let wanted =
        theirs.sections.par_iter().filter(|section| section.kind == SectionKind::Resource).filter_map(
            |section| {
                let name = section
                    .name
                    .strip_prefix(&format!("{}_", cloud.name))
                    .filter(|name| crate::resolve::is_identifier(name))?;
                let is_grant = GRANTS.iter().any(|kind| name.ends_with(&format!("_iam_{kind}")));
                (!defined.contains(name) && !is_grant).then_some((section, name))
            },
        );
    let drafted: Vec<_> = wanted
        .map(|(section, name)| {
            let scored = offered
                .iter()
                .map(|(service, resource)| (likeness(section, name, service, resource), *service));
            // Of equals, the first has the stabler version.
            let best = scored
                .rev()
                .max_by(|left, right| left.0.total_cmp(&right.0))
                .filter(|(score, _)| *score >= LEAST_FOR_SERVICE);
            let draft = best
                .ok_or("no service is like it".to_owned())
                .and_then(|(_, service)| draft(cloud, api, theirs, section, name, service));
            draft.map_err(|reason| NearMiss { service: section.name.clone(), reason })
        })
        .collect();
    let mut discovery = Discovery { found: Vec::new(), near_misses: Vec::new() };
    for result in drafted {
        match result {
            Ok(draft) => discovery.found.push(draft),
            Err(miss) => discovery.near_misses.push(miss),
        }
    }
    discovery
}

/// From 0 to 3: how alike their names are, and their top-level attributes.
fn likeness(section: &Section, name: &str, service: &str, resource: &Resource) -> f64 {
    let squeezed = service.to_lowercase().replace(['_', '-'], "");
    let words: Vec<&str> = name.split('_').collect();
    let is_same_noun = squeezed.split(['/', '{', '}']).any(|part| {
        words.last().is_some_and(|noun| singular(part.trim_end_matches("service")).ends_with(noun))
    });
    let of_name = (words.iter().filter(|word| squeezed.contains(**word)).count() + usize::from(is_same_noun))
        as f64
        / (words.len() + 1) as f64;
    let is_preview = ["alpha", "beta"].iter().any(|word| service.contains(word));
    2.0 * of_name - if is_preview { 0.2 } else { 0.0 } + overlap(&resource.attributes, &section.members)
}

fn overlap(ours: &[Attribute], theirs: &[Entry]) -> f64 {
    let [ours, theirs]: [BTreeSet<String>; 2] =
        [ours.iter().map(|it| stem(&it.name)).collect(), theirs.iter().map(|it| stem(&it.name)).collect()];
    2.0 * ours.intersection(&theirs).count() as f64 / (ours.len() + theirs.len()).max(1) as f64
}

/// A name without what providers tend to add or drop.
fn stem(name: &str) -> String {
    let words = name.to_snake_case().split('_').map(singular).collect::<Vec<_>>();
    let telling = words.iter().filter(|word| {
        words.len() == 1 || !["id", "spec", "config", "setting", "option"].contains(&word.as_str())
    });
    telling.map(String::as_str).collect()
}

fn draft(
    cloud: &Cloud,
    api: &Api,
    theirs: &Schema,
    section: &Section,
    name: &str,
    service: &str,
) -> Result<Draft, String> {
    // The first folder whose habits it gets on with.
    let places = name.match_indices('_').map(|(at, _)| (&name[..at], &name[at + 1..], String::new()));
    let drafts =
        places.chain([(name, name, format!("name: {name}\n"))]).map(|(product, noun, naming)| Draft {
            resource: section.name.clone(),
            service: service.to_owned(),
            path: format!("specs/{}/{product}/{noun}.yaml", cloud.name),
            definition: api_line(service) + &naming,
        });
    let tried = drafts
        .filter(|draft| cloud.entries.iter().all(|entry| entry.file.path != draft.path))
        .map(|draft| try_out(cloud, api, &draft).map(|resource| (draft, resource)));
    let (mut draft, mut resource) =
        tried.reduce(Result::or).unwrap_or(Err("its file defines something else".to_owned()))?;
    // A line stays only if the definition still resolves with it.
    let mut add = |resource: &mut Resource, lines: String| {
        let longer = Draft { definition: format!("{}{lines}", draft.definition), ..draft.clone() };
        try_out(cloud, api, &longer).map(|resolved| (draft, *resource) = (longer, resolved)).is_ok()
    };
    let has_blocks =
        section.members.iter().any(|entry| entry.ty.ends_with("block") && entry.name != "timeouts");
    let is_in_blocks = |resource: &Resource| {
        resource
            .attributes
            .iter()
            .any(|it| it.name != "timeouts" && it.syntax().is_some_and(|syntax| syntax != Syntax::Nested))
    };
    if has_blocks != is_in_blocks(&resource) {
        add(&mut resource, format!("blocks: {has_blocks}\n"));
    }
    for lines in top_level_keys(theirs, section, &resource) {
        add(&mut resource, lines);
    }
    let mut settings = Settings::new();
    line_up(&resource.attributes.iter().collect::<Vec<_>>(), &section.members, &mut settings);
    let paths: Vec<String> =
        walk(&resource.attributes).into_iter().map(|(_, attribute)| attribute.setting.clone()).collect();
    let line =
        |(path, keys): (String, Vec<String>)| format!("  {}: {{ {} }}\n", quoted(&path), keys.join(", "));
    let lines: Vec<String> = with_wildcards(settings, &paths).into_iter().map(line).collect();
    let mut heading = "fields:\n";
    if !lines.is_empty() && !add(&mut resource, format!("{heading}{}", lines.concat())) {
        for line in lines {
            if add(&mut resource, format!("{heading}{line}")) {
                heading = "";
            }
        }
    }

    Ok(draft)
}

/// One entry in place of several, where all the paths that end alike have the same settings.
fn with_wildcards(settings: Settings, paths: &[String]) -> Settings {
    let entry = |(path, keys): (&String, &Vec<String>)| {
        let mut endings = path.rmatch_indices('.').map(|(at, _)| &path[at..]);
        let shared = endings.find(|ending| {
            let alike: Vec<&String> =
                paths.iter().filter(|other| other.ends_with(ending) || **other == ending[1..]).collect();
            alike.len() > 1 && alike.iter().all(|other| settings.get(*other) == Some(keys))
        });
        (shared.map_or(path.clone(), |ending| format!("*{ending}")), keys.clone())
    };
    settings.iter().map(entry).collect()
}

fn top_level_keys(theirs: &Schema, section: &Section, resource: &Resource) -> Vec<String> {
    let mut lines = Vec::new();
    let member = |name: &str| position_of(&section.members, name).map(|at| &section.members[at]);
    let alias = resource
        .id
        .last()
        .and_then(|own| member(&own.field))
        .filter(|alias| alias.name != "id" && resource.attributes.iter().all(|it| it.name != alias.name));
    lines.extend(alias.map(|alias| format!("id_alias: {}\n", alias.name)));
    let grants: Vec<&str> = GRANTS
        .into_iter()
        .filter(|kind| {
            theirs.section(SectionKind::Resource, &format!("{}_iam_{kind}", section.name)).is_some()
        })
        .collect();
    lines.extend((!grants.is_empty()).then(|| format!("iam: [{}]\n", grants.join(", "))));
    lines.extend(
        theirs.section(SectionKind::Data, &section.name).is_none().then(|| "data_source: false\n".to_owned()),
    );
    if let Some((theirs, ours)) =
        member("timeouts").zip(resource.attributes.iter().find(|it| it.name == "timeouts"))
    {
        let is_block = theirs.ty.ends_with("block");
        let syntax = (Some(is_block) != ours.syntax().map(Syntax::is_block)).then_some(if is_block {
            "syntax: single_block"
        } else {
            "syntax: nested"
        });
        let keys: Vec<&str> = syntax
            .into_iter()
            .chain(position_of(&theirs.members, "default").map(|_| "with_default: true"))
            .collect();
        lines.extend((!keys.is_empty()).then(|| format!("timeouts: {{ {} }}\n", keys.join(", "))));
    }
    lines
}

/// Pairs attributes with theirs by name, then through flattening, then by likeness.
fn line_up(ours: &[&Attribute], theirs: &[Entry], settings: &mut Settings) {
    let mut unpaired: Vec<&Attribute> = ours.iter().copied().filter(|it| !it.setting.is_empty()).collect();
    let mut wanted: Vec<&Entry> = theirs
        .iter()
        .filter(|entry| ours.iter().all(|it| !it.setting.is_empty() || it.name != entry.name))
        .collect();
    loop {
        let pairs = unpaired.iter().enumerate().flat_map(|(own, it)| {
            wanted.iter().enumerate().map(move |(other, entry)| (kinship(it, entry), own, other))
        });
        let best = pairs
            .max_by(|left, right| left.0.total_cmp(&right.0))
            .filter(|(score, ..)| *score >= LEAST_FOR_FIELD);
        let lifts = |it: &&Attribute| {
            it.collection == Collection::One
                && it
                    .members()
                    .iter()
                    .any(|member| wanted.iter().any(|entry| stem(&entry.name) == stem(&member.name)))
        };
        match (best, unpaired.iter().position(lifts)) {
            (Some((score, own, other)), holder) if score >= 1.0 || holder.is_none() => {
                fit(unpaired.remove(own), wanted.remove(other), settings)
            }
            (_, Some(holder)) => {
                let holder = unpaired.remove(holder);
                settings.insert(holder.setting.clone(), vec!["flatten: true".to_owned()]);
                unpaired.extend(holder.members());
            }
            _ => return,
        }
    }
}

/// 1 or more for one name, and less for a guess.
fn kinship(ours: &Attribute, theirs: &Entry) -> f64 {
    let (is_object, [own, other]) =
        (ours.syntax().is_some(), [&ours.name, &theirs.name].map(|name| stem(name)));
    let is_list = |ty: &str| ty.contains("-of-");
    match () {
        _ if is_object != ["block", "attributes", "object"].iter().any(|word| theirs.ty.ends_with(word)) => {
            0.0
        }
        _ if ours.name == theirs.name => 2.0,
        _ if own == other => 1.0,
        _ if is_object && !ours.members().is_empty() => 0.99 * overlap(ours.members(), &theirs.members),
        _ if is_list(&theirs.ty) == (ours.collection != Collection::One)
            && (own.contains(&other) || other.contains(&own)) =>
        {
            0.9 * own.len().min(other.len()) as f64 / own.len().max(other.len()) as f64 + 0.1
        }
        _ => 0.0,
    }
}

fn fit(ours: &Attribute, theirs: &Entry, settings: &mut Settings) {
    let (collection, element) = theirs.collection_and_element();
    let syntax = match element {
        "attributes" => Some((Syntax::Nested, "nested")),
        "single-block" => Some((Syntax::SingleBlock, "single_block")),
        "object" if theirs.mode.is_settable() => Some((Syntax::Plain, "plain")),
        _ => None,
    };
    let spelling = match (ours.codec(), element) {
        (Some(Codec::Integer { .. }), "string") => Some("text"),
        (Some(Codec::Text | Codec::Enum { .. }), "number") => Some("number"),
        (Some(Codec::Duration), "number") => Some("seconds"),
        _ => None,
    };
    let is_set = collection == "set" || theirs.facts.has(crate::schema::Key::InSet);
    let keys = [
        (ours.name != theirs.name).then(|| format!("name: {}", theirs.name)),
        (theirs.mode == Mode::Required
            && ours.mode != Mode::Required
            && ours.mode.is_settable()
            && ours.fallback.is_none())
        .then(|| "mode: required".to_owned()),
        (is_set && ours.collection != Collection::Set).then(|| "set: true".to_owned()),
        syntax
            .filter(|(syntax, _)| ours.syntax() != Some(*syntax))
            .map(|(_, word)| format!("syntax: {word}")),
        spelling.map(|word| format!("as: {word}")),
        (theirs.facts.has(crate::schema::Key::Sensitive) && !ours.sensitive)
            .then(|| "sensitive: true".to_owned()),
    ];
    let keys: Vec<String> = keys.into_iter().flatten().collect();
    settings.extend((!keys.is_empty()).then(|| (ours.setting.clone(), keys)));
    line_up(&ours.members().iter().collect::<Vec<_>>(), &theirs.members, settings);
}
