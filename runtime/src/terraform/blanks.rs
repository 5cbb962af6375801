//! Blank arguments, such as `""`, which the engine plans as omitted.
//!
//! The CLI holds a provider to the configured value or the prior one, so anything else has to show
//! as the blank until the next refresh. Both functions rely on the engine keeping items in order.

use provgen_core::{Collection, Value};

use crate::tables::{Attribute, Item};

/// Puts the configuration's blanks back, except where the plan keeps the prior value.
pub(super) fn show_in_plan(attributes: &[Attribute], planned: &mut Value, config: &Value, prior: &Value) {
    for attribute in attributes {
        let Some(planned) = planned.get_mut(attribute.name) else { continue };
        let (config, prior) = (config.get(attribute.name), prior.get(attribute.name));
        match attribute.item {
            Item::Scalar(_) if attribute.is_blank(config) && (prior.is_null() || planned != prior) => {
                *planned = config.clone()
            }
            Item::Scalar(_) => {}
            Item::Object(_, members) => {
                let collection = attribute.collection;
                let mut priors = collection.each(prior).into_iter();
                for (object, config) in collection.each_mut(planned).into_iter().zip(collection.each(config))
                {
                    // The CLI does not compare the members of a set's items.
                    let is_free =
                        collection == Collection::Set && object.is_wholly_known() && !prior.is_null();
                    let prior = if is_free { &object.clone() } else { priors.next().unwrap_or(Value::NULL) };
                    show_in_plan(members, object, config, prior);
                }
            }
        }
    }
}

/// Puts the blanks that a plan showed into its result.
pub(super) fn show_in_result(attributes: &[Attribute], result: &mut Value, shown: &Value) {
    show_in_plan(attributes, result, shown, Value::NULL);
}
