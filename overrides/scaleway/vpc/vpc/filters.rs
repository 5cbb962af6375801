//! Looks up a VPC, a network or a connector by any of the fields that its list filters on.

use provgen_runtime::hooks::*;

use super::attr::{NAME, PROJECT_ID, REGION};

/// Nothing if none of `filters` is given. Each has the same name as an argument, in the request and in the object.
pub async fn find(
    job: &Job<'_>,
    list: &'static Method,
    items: &str,
    filters: &[&'static str],
) -> Result<Option<String>> {
    let given = |names: &[&'static str]| -> Vec<(&str, Value)> {
        names
            .iter()
            .map(|name| (*name, job.sought().get(name).clone()))
            .filter(|(_, value)| !value.is_empty())
            .collect()
    };
    let mut wanted = Value::object(given(filters));
    if wanted.is_empty() {
        return Ok(None);
    }
    given(&[NAME.name(), PROJECT_ID.name(), REGION.name()])
        .into_iter()
        .for_each(|(name, value)| wanted.set(name, value));
    // Every project has a default VPC, and the provider's is the one meant.
    if wanted.get("is_default").is_true() && PROJECT_ID.get(&wanted).is_empty() {
        PROJECT_ID.set(&mut wanted, PROJECT_ID.value(job.client.session.settings()));
    }
    let listed = job.client.list(list, &wanted, items).await?;
    // The server takes a part of a name, and any one of the tags.
    let has = |held: &Value, wanted: &Value| match wanted {
        Value::List(tags) => tags.iter().all(|tag| held.items().contains(tag)),
        _ => wanted.is_null() || held == wanted,
    };
    let matches =
        listed.iter().filter(|object| wanted.entries().all(|(field, value)| has(object.get(field), value)));
    let ids = matches.map(|object| format!("{}/{}", REGION.get(&wanted), object.get("id").text())).collect();
    exactly_one(&format!("with {wanted}"), ids, listed.iter().map(|object| NAME.value(object).to_string()))
        .map(Some)
}
