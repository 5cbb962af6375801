//! External dictionaries. Users write the alternatives of `lifetime` and of `source` in an object each.

use provgen_runtime::hooks::*;

use super::super::api::cluster_service::{
    CREATE_EXTERNAL_DICTIONARY, DELETE_EXTERNAL_DICTIONARY, LIST_EXTERNAL_DICTIONARIES,
};
use super::super::attr::EXTERNAL_DICTIONARY;
use super::super::attr::external_dictionary::lifetime::{FIXED_LIFETIME, RANGE};
use super::super::attr::external_dictionary::{LAYOUT, LIFETIME, SOURCE, STRUCTURE};
use super::super::msg::delete_cluster_external_dictionary_request::EXTERNAL_DICTIONARY_NAME;
use crate::hooks::{mdb, mdb_fields};

const NAME: &str = "name";
const LIFETIME_RANGE: &str = "lifetime_range";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for (name, dictionary) in EXTERNAL_DICTIONARY.value(config).entries() {
        for choice in [&LIFETIME, &SOURCE] {
            let value = choice.value(dictionary);
            if matches!(value, Value::Map(_)) && value.entries().all(|(_, member)| member.is_null()) {
                let path =
                    Path::of(EXTERNAL_DICTIONARY.name()).then(Step::Key(name.clone())).member(choice.name());
                mdb::invalid(diagnostics, &path, "It needs exactly one member.");
            }
        }
    }
}

pub async fn read(job: &Job<'_>, state: &mut Value) -> Result<()> {
    let listed = mdb::list(job, &LIST_EXTERNAL_DICTIONARIES).await?;
    let by_name = listed.iter().map(|message| {
        // The state takes of each object only the members that it has.
        let lifetime = message.clone().with(RANGE.name(), message.get(LIFETIME_RANGE));
        (
            message.get(NAME).text(),
            message.clone().with(LIFETIME.name(), lifetime).with(SOURCE.name(), message),
        )
    });
    EXTERNAL_DICTIONARY.set(state, Value::object(by_name));
    Ok(())
}

/// A dictionary holds no data of its own, so one that changes is made anew.
pub async fn update(job: &Job<'_>, current: &Value) -> Result<()> {
    let [existing, wanted] = [current, job.planned].map(|state| EXTERNAL_DICTIONARY.value(state));
    let is_changed = |name: &String| match job.prior {
        Value::Null => !wanted.get(name).is_null(),
        _ => {
            let path = Path::of(EXTERNAL_DICTIONARY.name()).then(Step::Key(name.clone()));
            existing.get(name).is_null()
                || wanted.get(name).is_null()
                || job.changed_paths().any(|changed| changed.0.starts_with(&path.0))
        }
    };
    for (name, _) in existing.entries().filter(|(name, _)| is_changed(name)) {
        let request = Value::object([(EXTERNAL_DICTIONARY_NAME, name.as_str().into())]);
        job.call(&DELETE_EXTERNAL_DICTIONARY, request).await?;
    }
    for (name, dictionary) in wanted.entries().filter(|(name, _)| is_changed(name)) {
        let request =
            Value::object([(EXTERNAL_DICTIONARY.name(), encode(name, &dictionary.without_unknowns()))]);
        job.call(&CREATE_EXTERNAL_DICTIONARY, request).await?;
    }
    Ok(())
}

fn encode(name: &str, dictionary: &Value) -> Value {
    let lifetime = LIFETIME.value(dictionary);
    let fields = Value::object([
        (NAME, name.into()),
        (STRUCTURE.name(), STRUCTURE.value(dictionary).clone()),
        (LAYOUT.name(), LAYOUT.value(dictionary).clone()),
        (FIXED_LIFETIME.name(), FIXED_LIFETIME.value(lifetime).clone()),
        (LIFETIME_RANGE, RANGE.value(lifetime).clone()),
    ]);
    super::parts::renamed(&mdb_fields::merged(fields, SOURCE.value(dictionary)), [])
}
