//! Resolves a definition that makes a data source of one reading method.

use provgen_core::{Codec, Collection, Mode};
use provgen_model::{ObjectMethods, Pages, Service};

use super::attribute::Holder;
use super::context::Context;
use super::nodes::{Sides, Slot};
use super::{Ground, is_identifier};
use crate::definition::Name;
use crate::model::{Attribute, OnChange, Query, Source};
use crate::project::Entry;
use crate::schema::SectionKind;
use crate::{Problems, prose};

pub(super) fn resolve<'a>(
    ground: Ground<'a>,
    entry: &'a Entry,
    service: &'a Service,
    name: &Name,
    problems: &'a mut Problems,
) -> Option<Query> {
    let (api, at) = (ground.api, entry.file.of(name));
    let method = match entry.definition.is_hand_written() {
        true => super::methods::choose(ground, entry, service, problems)?.1,
        false => ground.method(&name.value, Some(&entry.definition.api.value), &at, problems)?,
    };
    let is_data_source = entry.definition.data_source != Some(false);
    if method.mutating && is_data_source {
        let problem =
            problems.error(&at, format!("{} changes something, so it cannot be a data source", method.name));
        problem.help("with `data_source: false`, it can be an ephemeral resource");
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
    let mut context = Context::new(ground, entry, service, methods, problems);

    let pages = Pages::of(api, ground.conventions, method);
    let reply = api.message(&method.reply);
    let items = api.items_of(method, ground.conventions);
    let (mut create, mut read) = (Slot::all_of(api.message(&method.request)), Slot::all_of(reply));
    create.retain(|slot| {
        !pages.uses(&slot.path) && !ground.conventions.read_parameters.contains_key(&slot.path)
    });
    read.retain(|slot| items.is_none_or(|items| items.name == slot.path));
    let only_item =
        items.and_then(|items| api.message_of(items)).filter(|_| !entry.definition.one_by.is_empty());
    if let Some(item) = only_item {
        read = context.opened(item).unwrap_or_else(|| Slot::all_of(item));
    } else if let Some(first) = entry.definition.one_by.first() {
        context.problems.error(&entry.file.of(first), "`one_by` is for a method that lists objects");
    }
    let holder = Holder {
        on_change: Some(OnChange::Record),
        past: context.past_members(if is_data_source { SectionKind::Data } else { SectionKind::Ephemeral }),
        ..Holder::default()
    };
    let mut attributes = context.attributes(Sides { create, update: Vec::new(), read }, &holder).0;
    context.report_unknown_paths();
    context.free_reserved_names(&mut attributes, &["match"]);
    for argument in attributes
        .iter_mut()
        .filter(|attribute| attribute.mode == Mode::Owned && attribute.read != Source::Nowhere)
    {
        argument.mode = Mode::Kept;
    }
    let one_by =
        entry.definition.one_by.iter().filter_map(|way| context.criterion(way, &mut attributes)).collect();
    attributes.extend(items.filter(|_| only_item.is_none()).map(|_| Attribute {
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
    let is_ephemeral = context.is_ephemeral(&attributes);
    if !is_data_source && !is_ephemeral {
        context.problems.error(
            &at,
            "with `data_source: false`, a query needs a secret in its reply, or `ephemeral: true`",
        );
    }
    Some(Query {
        is_data_source,
        is_ephemeral,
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
        history: context.history(method.deprecated.then_some(&method.description)),
        held: std::mem::take(&mut context.held),
        one_by,
        hooks: context.hooks([method]),
    })
}

impl Context<'_> {
    /// Makes the argument for `name`, or for `argument in list`.
    fn criterion(&mut self, way: &Name, attributes: &mut Vec<Attribute>) -> Option<(String, String)> {
        let (argument, name) = way.value.split_once(" in ").unwrap_or((&way.value, &way.value));
        let fits = |attribute: &&Attribute| {
            attribute.read != Source::Nowhere
                && (attribute.collection == Collection::One) == (argument == name)
        };
        let candidates = || attributes.iter().filter(fits).filter(|attribute| attribute.codec().is_some());
        let Some(codec) = candidates()
            .find(|attribute| attribute.name == name)
            .and_then(Attribute::codec)
            .cloned()
            .filter(|_| is_identifier(argument))
        else {
            self.problems
                .error(&self.entry.file.of(way), format!("the items have no such attribute as `{name}`"))
                .suggest(name, candidates().map(|attribute| &attribute.name));
            return None;
        };
        match attributes.iter_mut().find(|attribute| attribute.name == argument) {
            Some(output) if output.mode == Mode::Output => output.mode = Mode::Kept,
            Some(_) => {}
            None => attributes.push(Attribute::new(
                argument,
                Mode::Owned,
                codec,
                format!("Finds the one whose `{name}` has this."),
            )),
        }
        Some((argument.to_owned(), name.to_owned()))
    }
}
