//! A bool for each kind of event, where the API has a list.

use provgen_runtime::hooks::*;

use super::attr::{
    CONTAINER_REGISTRY, OBJECT_STORAGE, container_registry as images, object_storage as objects,
};
use super::msg::trigger_object_storage::EVENT_TYPE;
use super::msg::{
    trigger_container_registry_event_type as image, trigger_object_storage_event_type as object, trigger_rule,
};

struct Source {
    block: &'static Handle<Object>,
    field: &'static str,
    events: &'static [(&'static Handle<bool>, &'static str)],
}

static SOURCES: [Source; 2] = [
    Source {
        block: &OBJECT_STORAGE,
        field: trigger_rule::OBJECT_STORAGE,
        events: &[
            (&objects::CREATE, object::OBJECT_STORAGE_EVENT_TYPE_CREATE_OBJECT),
            (&objects::UPDATE, object::OBJECT_STORAGE_EVENT_TYPE_UPDATE_OBJECT),
            (&objects::DELETE, object::OBJECT_STORAGE_EVENT_TYPE_DELETE_OBJECT),
        ],
    },
    Source {
        block: &CONTAINER_REGISTRY,
        field: trigger_rule::CONTAINER_REGISTRY,
        events: &[
            (&images::CREATE_IMAGE, image::CONTAINER_REGISTRY_EVENT_TYPE_CREATE_IMAGE),
            (&images::DELETE_IMAGE, image::CONTAINER_REGISTRY_EVENT_TYPE_DELETE_IMAGE),
            (&images::CREATE_IMAGE_TAG, image::CONTAINER_REGISTRY_EVENT_TYPE_CREATE_IMAGE_TAG),
            (&images::DELETE_IMAGE_TAG, image::CONTAINER_REGISTRY_EVENT_TYPE_DELETE_IMAGE_TAG),
        ],
    },
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for Source { block, events, .. } in sources_in(config) {
        let source = block.value(config);
        if !events.iter().any(|(flag, _)| flag.get(source) || flag.value(source).is_unknown()) {
            diagnostics.error(
                &Path::of(block.name()),
                "Invalid events",
                "Turn on at least one kind of event.",
            );
        }
    }
}

pub fn encode(planned: &Value, rule: &mut Value) {
    for Source { block, field, events } in sources_in(planned) {
        let chosen = events.iter().filter(|(flag, _)| flag.get(block.value(planned)));
        rule.slot(field).set(EVENT_TYPE, chosen.map(|(_, event)| *event).collect::<Value>());
    }
}

pub fn decode(rule: &Value, state: &mut Value) {
    for Source { block, field, events } in SOURCES.iter().filter(|source| !rule.get(source.field).is_null()) {
        let chosen = rule.get(field).get(EVENT_TYPE).items();
        for (flag, event) in *events {
            flag.set(state.slot(block.name()), chosen.iter().any(|it| it.text() == *event));
        }
    }
}

fn sources_in(trigger: &Value) -> impl Iterator<Item = &'static Source> {
    SOURCES.iter().filter(|source| matches!(source.block.value(trigger), Value::Map(_)))
}
