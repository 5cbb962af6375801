//! Law 12: secrets survive a refresh, and show nowhere else.

use provgen_core::Value;
use provgen_runtime::tables::Resource;

use super::field::walk;
use crate::law::{Held, Law, hold};
use crate::workspace::leaves;

/// A shorter text may turn up anywhere by chance.
const SHORTEST: usize = 8;

/// Each text in the object, with its path: either those that are sensitive, or the others.
fn texts<'v>(resource: &Resource, object: &'v Value, sensitive: bool) -> Vec<(String, &'v str)> {
    let (mut found, mut hidden) = (Vec::new(), Vec::new());
    walk(resource.attributes, object, "", &mut |path, attribute, value| {
        hidden.extend(attribute.sensitive.then(|| format!("{path}.")));
        // A sensitive block hides all its members, of which only some are secrets.
        let is_hidden = !attribute.sensitive && hidden.iter().any(|holder| path.starts_with(holder));
        if attribute.codec().is_some() && attribute.sensitive == sensitive && !is_hidden {
            let long = leaves(value).into_iter().map(Value::text).filter(|text| text.len() >= SHORTEST);
            found.extend(long.map(|text| (path.to_owned(), text)));
        }
    });
    found
}

pub(super) fn check_state(resource: &Resource, applied: &Value, refreshed: &Value) -> Held {
    let secrets = texts(resource, refreshed, true);
    for (path, _) in texts(resource, applied, true) {
        hold!(secrets.iter().any(|(kept, _)| *kept == path), Law::KeepsSecrets, path, "a refresh loses it");
    }
    for (path, secret) in &secrets {
        for (other, text) in texts(resource, refreshed, false) {
            hold!(!text.contains(secret), Law::KeepsSecrets, path, "{other} shows it, and is not sensitive");
        }
    }
    Ok(())
}

/// `object` is a configuration or a state.
pub(super) fn check_messages(resource: &Resource, object: &Value, messages: &str) -> Held {
    for (path, secret) in texts(resource, object, true) {
        hold!(!messages.contains(secret), Law::KeepsSecrets, path, "a diagnostic shows it: {messages}");
    }
    Ok(())
}
