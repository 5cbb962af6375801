//! Reads the kinds that CustomResourceDefinitions describe.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use provgen_core::{Collection, kubernetes};
use provgen_model::{About, Api, Message, Scheme};

use super::crd_methods::Kind;
use super::files::Node;
use super::json::Json;
use super::normalise::{Named, Normaliser};
use super::shapes::Shapes;
use super::view::{Part, View};

const CRD: &str = "CustomResourceDefinition";
const CRD_VERSION: &str = "apiextensions.k8s.io/v1";
/// Members of every object, which the transport sees to.
const STANDARD: [&str; 3] = ["apiVersion", "kind", "metadata"];

pub(super) fn is_among(root: &Node) -> bool {
    !definitions(root).is_empty()
}

/// A file may hold one, several documents, or a `List` as `kubectl get` prints it.
fn definitions(node: &Node) -> Vec<Node> {
    match node.text("kind") {
        Some(CRD) => vec![node.clone()],
        Some(_) => definitions(&node.get(kubernetes::ITEMS)),
        None => node.items().flat_map(|item| definitions(&item)).collect(),
    }
}

/// `prefix` begins every path.
pub(super) fn read(mut normaliser: Normaliser, root: &Node, namespace: &str, prefix: &str) -> Result<Api> {
    let mut found = Vec::new();
    for definition in definitions(root) {
        let (kind, node) = kind_of(&definition)?;
        let schema = node.typed(normaliser.schema(&node)?)?;
        found.push((Named { name: kind.name.clone(), schema }, kind, node));
    }
    let (mut schemas, notes) = normaliser.finish()?;
    let found: Vec<_> = found
        .into_iter()
        .map(|(named, kind, node)| (schemas.insert_full(node.place(), named).0, kind, node))
        .collect();

    let mut shapes = Shapes::new(&schemas, namespace, notes);
    let mut api = Api::default();
    for (position, kind, node) in found {
        let part = Part::new(&schemas, &schemas[position].schema);
        let mut own = shapes.message(&View::of(&schemas, part.as_slice()), &kind.name);
        shapes.finish();
        own.fields.retain(|field| !STANDARD.contains(&field.name.as_str()));
        for field in own.fields.extract_if(.., |field| kubernetes::LIFTED.contains(&field.name.as_str())) {
            shapes
                .note(&node.place(), &format!("`{}` is left out, as the metadata has its name", field.name));
        }
        refine(&mut own, &node.json, &mut shapes.messages);
        let service = kind.service();
        ensure!(!api.services.contains_key(&service), "{}: {service} is defined twice", node.place());
        api.services.insert(service, kind.methods(own, prefix, namespace, &mut shapes));
    }
    let about = About {
        schemes: vec![Scheme::Bearer],
        notes: shapes.notes.into_iter().collect(),
        ..About::default()
    };
    Ok(Api { about, messages: shapes.messages, enums: shapes.enums, ..api })
}

/// Also gives the schema of the version in which its objects are stored, or else of the first that is served.
fn kind_of(definition: &Node) -> Result<(Kind, Node)> {
    let (spec, place) = (definition.get("spec"), definition.place());
    ensure!(definition.text("apiVersion") == Some(CRD_VERSION), "{place}: a CRD must be of {CRD_VERSION}");
    let versions = spec.get("versions");
    let served = versions.items().filter(|version| version.json.get("served").is_true());
    let version = served.min_by_key(|version| !version.json.get("storage").is_true());
    let version = version.with_context(|| format!("{}: no version is served", versions.place()))?;
    // These go into paths and names.
    let word = |node: &Node, key: &str| {
        let is_plain = |text: &&str| {
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter))
                && text.chars().next().map_or(key == "group", |first| first.is_ascii_alphanumeric())
        };
        let text = node.text(key).filter(is_plain).map(str::to_owned);
        text.with_context(|| format!("{}: expected letters, digits, dots and hyphens", node.get(key).place()))
    };
    let kind = Kind {
        group: word(&spec, "group")?,
        version: word(&version, "name")?,
        name: word(&spec.get("names"), "kind")?,
        plural: word(&spec.get("names"), "plural")?,
        is_namespaced: match spec.text("scope") {
            Some("Namespaced") => true,
            Some("Cluster") => false,
            _ => bail!("{}: expected Namespaced or Cluster", spec.get("scope").place()),
        },
    };
    Ok((kind, version.get("schema").get("openAPIV3Schema")))
}

/// Adds what is particular to Kubernetes: zero differs from none, and a rule may forbid any change.
fn refine(message: &mut Message, schema: &Json, messages: &mut BTreeMap<String, Message>) {
    for field in &mut message.fields {
        let member = schema.get("properties").get(&field.name);
        let mut rules =
            member.get("x-kubernetes-validations").items().iter().filter_map(|it| it.get("rule").text());
        field.immutable =
            rules.any(|rule| ["self==oldSelf", "oldSelf==self"].contains(&&*rule.replace(' ', "")));
        field.nullable |= field.collection == Collection::One;
        let element = match field.collection {
            Collection::One => member,
            Collection::List | Collection::Set => member.get("items"),
            Collection::Map => member.get("additionalProperties"),
        };
        if let Some((name, mut inner)) = field.message_name().and_then(|name| messages.remove_entry(name)) {
            refine(&mut inner, element, messages);
            messages.insert(name, inner);
        }
    }
}
