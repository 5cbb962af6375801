//! Takes the example through creation, import, lookup and deletion.

use provgen_core::Value;
use provgen_runtime::engine::{self, ID};
use provgen_runtime::tables::{Attribute, DataSource, Deletion, Reads, find};

use super::discovery;
use super::field::Choices;
use super::subject::Subject;
use crate::law::{Held, Law, Under, hold};
use crate::workspace::{Instance, succeeded};

pub(super) async fn run(subject: &Subject<'_>) -> Held {
    let (workspace, example) = (&subject.workspace, Choices::new());
    let count = || workspace.emulator.objects().values().map(|of_kind| of_kind.len()).sum::<usize>();
    let before = count();
    let instance = subject.create(&example).await?;
    subject.check_adopts(&instance, &example).await?;
    discovery::check(subject, &instance).await?;
    check_lookups(subject, &instance).await?;
    subject.destroy(&instance).await?;
    if matches!(instance.resource.delete, Deletion::Impossible) {
        return Ok(());
    }
    hold!(count() == before, Law::Destroys, ID, "objects are left on the server");

    // The state still has it, as if it had been deleted elsewhere.
    subject.destroy(&instance).await?;
    let mut stale = instance;
    workspace.refresh(&mut stale).await.under(Law::Destroys)?;
    // A setting lasts as long as its object, so its absence shows as drift.
    let is_reset = matches!(stale.resource.delete, Deletion::Reset)
        && !stale.state.is_null()
        && !workspace.unchecked_plan(&stale, &subject.config(&example)).changes.is_empty();
    hold!(
        stale.state.is_null() || is_reset,
        Law::Destroys,
        ID,
        "an object deleted elsewhere stays in the state"
    );
    Ok(())
}

async fn check_lookups(subject: &Subject<'_>, instance: &Instance) -> Held {
    let Some(data_source @ DataSource { reads: Reads::Object(source), .. }) =
        subject.suite.provider.data_source(instance.resource.name)
    else {
        return Ok(());
    };
    let (id, whole_id) = (instance.state.get(ID), source.resource.whole_id(&instance.state));
    let picked =
        source.resource.parts_of(&whole_id).map_err(|error| Law::LooksUpExactly.broken_at(ID, error))?;
    let parts =
        source.id_arguments.iter().zip(source.resource.id.iter().map(|part| picked.get(part.field).bare()));
    let by_id = Value::object(parts.map(|(argument, text)| {
        let text = if *argument == ID { id.text() } else { &text };
        (
            *argument,
            find(data_source.attributes, argument)
                .and_then(Attribute::codec)
                .map_or(Value::Null, |codec| codec.primitive().coerce(&text.into())),
        )
    }));
    let listing = source.finders.iter().filter(|finder| {
        let required = finder
            .scope
            .iter()
            .filter(|scope| scope.required && scope.fallback.is_none())
            .map(|scope| scope.argument);
        finder.items.is_some()
            && required.chain([finder.argument]).all(|name| !instance.state.get(name).is_empty())
    });
    let by_name = listing.map(|finder| {
        let arguments = finder.scope.iter().map(|scope| scope.argument).chain([finder.argument]);
        (finder.argument, Value::object(arguments.map(|name| (name, instance.state.get(name).clone()))))
    });

    for (argument, config) in [(ID, by_id)].into_iter().chain(by_name) {
        let blame = |error| Law::LooksUpExactly.broken_at(argument, format!("by {config}: {error:#}"));
        succeeded(&engine::validate_lookup(data_source, &config)).map_err(blame)?;
        let found = engine::look_up(&subject.workspace.session, data_source, &config).await;
        succeeded(&found.diagnostics).map_err(blame)?;
        hold!(
            found.state.get(ID) == id,
            Law::LooksUpExactly,
            argument,
            "{config} finds {}",
            found.state.get(ID)
        );

        let mut start = config.get(argument).text().to_owned();
        if argument != ID && start.pop().is_some() && !start.is_empty() {
            let partial = config.clone().with(argument, start);
            let found = engine::look_up(&subject.workspace.session, data_source, &partial).await;
            hold!(found.state.get(ID) != id, Law::LooksUpExactly, argument, "{partial} finds it too");
        }
    }
    Ok(())
}
