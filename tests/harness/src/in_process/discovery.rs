//! How an existing object comes under management: it is listed, imported by its identity, and configured.

use provgen_core::{Collection, Mode, Value};
use provgen_runtime::engine::{self, ID, Search};
use provgen_runtime::tables::{Attribute, Listing};

use super::subject::Subject;
use crate::law::{Held, Law, Under, hold};
use crate::workspace::{Instance, errors_in, succeeded};

pub(super) async fn check(subject: &Subject<'_>, made: &Instance) -> Held {
    let (resource, workspace) = (subject.resource, &subject.workspace);
    let identity =
        resource.identity_of(&made.state).ok_or_else(|| Law::Adopts.broken_at(ID, "it has no identity"))?;
    let id = resource
        .import_id_of(&identity, workspace.session.settings())
        .map_err(|error| Law::Adopts.broken_at(ID, error.message))?;
    let mut imported =
        Instance { state: engine::import(&workspace.session, resource, &id).await.state, ..subject.absent() };
    workspace.refresh(&mut imported).await.under(Law::Adopts)?;
    let found = imported.state.get(ID);
    hold!(found == made.state.get(ID), Law::Adopts, ID, "importing {identity} gives the id {found}");
    let again = resource.identity_of(&imported.state).unwrap_or_default();
    hold!(again == identity, Law::Adopts, ID, "importing {identity} gives the identity {again}");
    match &resource.listing {
        Some(listing) => check_listed(subject, listing, &identity, [&imported.state, &made.state]).await,
        None => Ok(()),
    }
}

async fn check_listed(
    subject: &Subject<'_>,
    listing: &'static Listing,
    identity: &Value,
    [imported, made]: [&Value; 2],
) -> Held {
    let (resource, session) = (subject.resource, &subject.workspace.session);
    let place = |it: &Attribute| {
        // The API may never return the parent, which its user knows all the same.
        let sources = [imported.get(it.name), identity.get(it.name), made.get(it.name)];
        let given = sources.into_iter().find(|value| !value.is_empty()).unwrap_or(Value::NULL);
        (it.name, it.codec().map_or(Value::Null, |codec| codec.primitive().coerce(given)))
    };
    let config = Value::object(listing.arguments.iter().map(place));
    let blame = |error: provgen_runtime::Error| {
        Law::LooksUpExactly.broken_at(ID, format!("listing {config}: {}", error.message))
    };
    succeeded(&engine::validate_attributes(listing.arguments, &config)).under(Law::LooksUpExactly)?;
    let (mut search, mut listed) =
        (Search::new(session, resource, listing, &config).map_err(blame)?, Vec::new());
    while let Some(page) = search.next_page().await.map_err(blame)? {
        listed.extend(page);
    }
    let all: Value = listed.iter().map(|it| &it.identity).collect();
    listed.retain(|it| it.identity == *identity);
    hold!(
        listed.len() == 1,
        Law::LooksUpExactly,
        ID,
        "listing {config} gives {all}, and not once {identity}"
    );
    let state = listed[0].read(session, resource).await.state;
    hold!(state == *imported, Law::LooksUpExactly, ID, "it is listed as {state}, and imported as {imported}");
    Ok(())
}

/// What `-generate-config-out` writes for an imported object must be valid, and change nothing.
pub(super) fn check_generated_config(subject: &Subject<'_>, imported: &Instance, original: &Value) -> Held {
    let resource = subject.resource;
    let generated = engine::configuration_of(resource, &imported.state);
    let [least, most] =
        [false, true].map(|all| completed(resource.attributes, [&generated, &imported.state, original], all));
    let problems = |config: &Value| {
        let mut found = engine::validate_without_state(resource, config);
        found.0.extend(engine::validate_change(resource, config, &imported.state).0);
        found
    };
    // The tables do not say which of the withheld arguments a hook requires.
    let withheld =
        most.entries().filter(|(name, value)| resource.hooks.validate.is_some() && least.get(name) != *value);
    let mut attempts =
        [least.clone()].into_iter().chain(withheld.map(|(name, value)| least.clone().with(name, value)));
    let config = attempts.find(|config| !problems(config).has_errors()).unwrap_or_else(|| least.clone());
    let found = problems(&config);
    if found.has_errors() {
        return Err(Law::Adopts
            .broken(format!("the generated configuration {config} is not valid: {}", errors_in(&found))));
    }
    let plan = subject.workspace.unchecked_plan(imported, &config);
    succeeded(&plan.diagnostics).under(Law::Adopts)?;
    match plan.changes.first() {
        Some(change) => {
            Err(Law::Adopts
                .broken_at(&change.path, format!("the generated configuration {config} changes it")))
        }
        None => Ok(()),
    }
}

/// Adds what no generated configuration can have, and so its user must: a required value that the server
/// does not give, and a secret or a deprecated argument that leaving out would clear. With `adds_all`,
/// any value that the server does not give counts as required.
fn completed(attributes: &[Attribute], [generated, state, original]: [&Value; 3], adds_all: bool) -> Value {
    Value::object(attributes.iter().map(|attribute| {
        let [written, held, given] = [generated, state, original].map(|object| object.get(attribute.name));
        let is_withheld = !attribute.is_readable() || attribute.may_be_withheld();
        let is_unwritable = attribute.sensitive || attribute.deprecated.is_some();
        let has_any = |names: &[&str]| names.iter().any(|name| !generated.get(name).is_null());
        let is_demanded = attribute.mode == Mode::Required
            || !(attribute.one_required.is_empty() || has_any(attribute.one_required));
        let members = attribute.members();
        let value = match (attribute.collection, written) {
            _ if is_unwritable
                && !held.is_null()
                && *held != "".into()
                && (is_demanded || attribute.mode == Mode::Owned) =>
            {
                held.clone()
            }
            _ if is_withheld
                && (is_demanded || (adds_all && !has_any(attribute.excludes)))
                && written.is_empty()
                && !given.is_null() =>
            {
                given.clone()
            }
            _ if members.is_empty() || written.is_null() => written.clone(),
            (Collection::One, _) => completed(members, [written, held, given], adds_all),
            (Collection::Map, _) => Value::object(written.entries().map(|(key, it)| {
                (key.as_str(), completed(members, [it, held.get(key), given.get(key)], adds_all))
            })),
            (Collection::List | Collection::Set, _) => {
                let originals = given.items().iter().chain(std::iter::repeat(Value::NULL));
                let items = written.items().iter().zip(held.items()).zip(originals);
                items.map(|((it, held), given)| completed(members, [it, held, given], adds_all)).collect()
            }
        };
        (attribute.name, value)
    }))
}
