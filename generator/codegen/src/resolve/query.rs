//! Resolves a definition that makes a data source of one reading method.

use std::collections::BTreeSet;

use provgen_core::{Codec, Collection, Mode};
use provgen_model::{ObjectMethods, Pages, Service};

use super::Ground;
use super::attribute::Holder;
use super::context::Context;
use super::nodes::{Sides, Slot};
use crate::definition::Name;
use crate::model::{Attribute, OnChange, Query, Source};
use crate::project::Entry;
use crate::{Problems, prose};

pub(super) fn resolve<'a>(
    ground: Ground<'a>,
    entry: &'a Entry,
    service: &'a Service,
    name: &Name,
    problems: &'a mut Problems,
) -> Option<Query> {
    let (api, at) = (ground.api, entry.file.of(name));
    let method = ground.method(&name.value, Some(&entry.definition.api.value), &at, problems)?;
    if method.mutating {
        problems.error(&at, format!("{} changes something, so it cannot be a data source", method.name));
    }
    let methods = ObjectMethods {
        get: method,
        object: &method.reply,
        create: None,
        update: None,
        delete: None,
        list: None,
        id_fields: Vec::new(),
    };
    let mut context =
        Context { ground, entry, service, methods, problems, paths: BTreeSet::new(), expanded: 0 };

    let pages = Pages::of(api, ground.conventions, method);
    let reply = api.message(&method.reply);
    let items = api.items_of(method, ground.conventions);
    let (mut create, mut read) = (Slot::all_of(api.message(&method.request)), Slot::all_of(reply));
    create.retain(|slot| {
        !pages.uses(&slot.path) && !ground.conventions.read_parameters.contains_key(&slot.path)
    });
    read.retain(|slot| items.is_none_or(|items| items.name == slot.path));
    let holder = Holder { on_change: Some(OnChange::Record), ..Holder::default() };
    let mut attributes = context.attributes(Sides { create, update: Vec::new(), read }, &holder);
    context.report_unknown_paths();
    context.free_reserved_names(&mut attributes, &["match"]);
    for argument in attributes
        .iter_mut()
        .filter(|attribute| attribute.mode == Mode::Owned && attribute.read != Source::Nowhere)
    {
        argument.mode = Mode::Kept;
    }
    attributes.extend(items.map(|_| Attribute {
        collection: Collection::Map,
        samples: Some(Vec::new()),
        ..Attribute::new(
            "match",
            Mode::Owned,
            Codec::Text,
            "Keeps only the items whose attributes have exactly these values.",
        )
    }));
    let description = context.markdown(entry.definition.description.as_ref().unwrap_or(&method.description));
    Some(Query {
        name: context.full_name(),
        product: entry.product.clone(),
        origin: entry.file.path.clone(),
        description: if description.is_empty() {
            format!("Reads {}.", context.noun())
        } else {
            prose::sentence(&description)
        },
        attributes,
        method: method.full_name(),
        items: items.map(|items| items.name.clone()),
    })
}
