//! What a trigger calls, how often it tries, and where the events go if that fails.

use provgen_runtime::hooks::*;

use super::attr::function::{RETRY_ATTEMPTS, RETRY_INTERVAL};
use super::attr::{CONTAINER, DLQ, FUNCTION, MESSAGE_QUEUE, WORKFLOW, container, function, workflow};
use super::msg::invoke_function_with_retry::{DEAD_LETTER_QUEUE, RETRY_SETTINGS};
use super::msg::{
    invoke_container_with_retry as to_container, invoke_function_with_retry as to_function, mail,
    retry_settings, start_workflow_with_retry as to_workflow, trigger_rule, trigger_timer,
};

struct Action {
    block: &'static Handle<Object>,
    field: &'static str,
    field_in_timer: &'static str,
    members: &'static [(&'static Handle<String>, &'static str)],
}

static ACTIONS: [Action; 3] = [
    Action {
        block: &FUNCTION,
        field: mail::INVOKE_FUNCTION,
        field_in_timer: trigger_timer::INVOKE_FUNCTION_WITH_RETRY,
        members: &[
            (&function::ID, to_function::FUNCTION_ID),
            (&function::TAG, to_function::FUNCTION_TAG),
            (&function::SERVICE_ACCOUNT_ID, to_function::SERVICE_ACCOUNT_ID),
        ],
    },
    Action {
        block: &CONTAINER,
        field: mail::INVOKE_CONTAINER,
        field_in_timer: trigger_timer::INVOKE_CONTAINER_WITH_RETRY,
        members: &[
            (&container::ID, to_container::CONTAINER_ID),
            (&container::PATH, to_container::PATH),
            (&container::SERVICE_ACCOUNT_ID, to_container::SERVICE_ACCOUNT_ID),
        ],
    },
    Action {
        block: &WORKFLOW,
        field: mail::START_WORKFLOW,
        field_in_timer: trigger_timer::START_WORKFLOW,
        members: &[
            (&workflow::ID, to_workflow::WORKFLOW_ID),
            (&workflow::SERVICE_ACCOUNT_ID, to_workflow::SERVICE_ACCOUNT_ID),
        ],
    },
];

static RETRY: [(&Handle<String>, &str, Codec); 2] = [
    (&RETRY_ATTEMPTS, retry_settings::RETRY_ATTEMPTS, Codec::IntegerAsText),
    (&RETRY_INTERVAL, retry_settings::INTERVAL, Codec::SecondsAsText),
];

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let Some(Action { block, .. }) = action_of(config) else {
        let detail = "Set exactly one of `function`, `container` and `workflow`.";
        return diagnostics.error(&Path::default(), "Invalid action", detail);
    };
    let settings = RETRY.each_ref().map(|(member, _, codec)| (member.value(block.value(config)), codec));
    let fault = match settings.iter().filter(|(value, _)| value.is_unknown() || !value.is_empty()).count() {
        0 => return,
        _ if !MESSAGE_QUEUE.value(config).is_null() => "A queue delivers a message again by itself.",
        1 => "Set both `retry_attempts` and `retry_interval`, or neither.",
        _ if settings.iter().all(|(value, codec)| value.is_unknown() || codec.encode(value).is_ok()) => {
            return;
        }
        _ => "`retry_attempts` and `retry_interval` take whole numbers.",
    };
    diagnostics.error(&Path::of(block.name()), "Invalid retries", fault);
}

pub fn encode(planned: &Value, rule: &mut Value) {
    let source = rule.entries().find(|(_, source)| !source.is_null()).map(|(name, _)| name.clone());
    let Some((action, source)) = action_of(planned).zip(source) else { return };
    let block = action.block.value(planned);
    let mut call = Value::object(action.members.iter().map(|(member, field)| (*field, member.sent(block))));
    for (member, field, codec) in RETRY.iter().filter(|(member, ..)| !member.get(block).is_empty()) {
        call.slot(RETRY_SETTINGS).set(field, codec.encode(member.value(block)).unwrap_or_default());
    }
    // The block's members have the API's names.
    if !DLQ.value(planned).is_null() {
        call.set(DEAD_LETTER_QUEUE, DLQ.value(planned));
    }
    // An older timer's call is carried over under this name, and gives way to the new one.
    rule.slot(&source).remove_at(action.field);
    rule.slot(&source)
        .set(if source == trigger_rule::TIMER { action.field_in_timer } else { action.field }, call);
}

pub fn decode(rule: &Value, state: &mut Value) {
    for action in &ACTIONS {
        let mut calls =
            rule.entries().flat_map(|(_, it)| [it.get(action.field), it.get(action.field_in_timer)]);
        let Some(call) = calls.find(|call| !call.is_null()) else { continue };
        let members = action.members.iter().map(|(member, field)| (member.name(), call.get(field).clone()));
        let retry = RETRY
            .iter()
            .map(|(member, field, codec)| (member.name(), codec.decode(call.get(RETRY_SETTINGS).get(field))));
        action.block.set(state, Value::object(members.chain(retry)));
        DLQ.set(state, call.get(DEAD_LETTER_QUEUE));
    }
}

fn action_of(trigger: &Value) -> Option<&'static Action> {
    ACTIONS.iter().find(|action| !action.block.value(trigger).is_null())
}
