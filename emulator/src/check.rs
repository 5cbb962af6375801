//! Holds a request to the constraints that the spec states.

use provgen_core::{Collection, Value};
use provgen_model::{Api, Message};
use tonic::Status;

use crate::hooks::Result;

/// A value that `is_partial` need not have what its message requires, except in the items of a list.
pub(crate) fn check(
    api: &Api,
    message: &Message,
    value: &Value,
    holder: &str,
    is_partial: bool,
) -> Result<()> {
    let invalid = |name: &str, cause: &str| Err(Status::invalid_argument(format!("{holder}{name}: {cause}")));
    for one_of in message.one_ofs.iter().filter(|one_of| one_of.required && !is_partial) {
        if one_of.fields.iter().all(|name| value.get(name).is_null()) {
            return invalid(&one_of.fields.join(", "), "one of these is required");
        }
    }
    for field in &message.fields {
        let member = value.get(&field.name);
        if field.required
            && !is_partial
            && !field.output_only
            && member.is_null()
            && !has_meaningful_zero(api, field)
        {
            return invalid(&field.name, "the field is required");
        }
        let is_collection = field.collection != Collection::One;
        let is_measurable = is_collection || field.message_name().is_none();
        let mut rules = field.rules.iter().filter(|rule| is_measurable && rule.is_checkable());
        if let Some(broken) = rules.find(|rule| !rule.allows(member)) {
            return invalid(&field.name, &broken.describe(None, is_collection));
        }
        if let Some(inner) = api.message_of(field).filter(|_| !member.is_null()) {
            let holder = format!("{holder}{}.", field.name);
            field
                .collection
                .each(member)
                .into_iter()
                .filter(|element| !(is_partial && element.is_null()))
                .try_for_each(|element| {
                    check(api, inner, element, &holder, is_partial && field.collection != Collection::List)
                })?;
        }
    }
    Ok(())
}

/// The wire cannot tell such an enum's first value from none.
fn has_meaningful_zero(api: &Api, field: &provgen_model::Field) -> bool {
    matches!(&field.ty, provgen_model::Type::Enum(name) if api.has_meaningful_zero(name))
}
