//! A PostgreSQL user, whether it is a resource or a block of its cluster.

use provgen_runtime::hooks::*;

use super::settings::{Settings, Spelling};

const DATABASE_NAME: &str = "database_name";
/// The server reports this setting as -1 when it is not set.
const SLOW_STATEMENTS: &str = "log_min_duration_statement";

/// `update` is the method that updates a user.
pub fn settings(update: &'static Method) -> Settings {
    Settings::at(update, &["settings"], Spelling::Words).expect("an update of a user takes its settings")
}

pub fn decode_settings(update: &'static Method, user: &Value, expected: &Value) -> Value {
    let mut map = settings(update).decode(user.get("settings"), expected);
    if map.get(SLOW_STATEMENTS).text() == "-1" && expected.get(SLOW_STATEMENTS).text().is_empty() {
        map.remove_at(SLOW_STATEMENTS);
    }
    map
}

/// The server gives an owner permission for its databases, which an update must not take away.
pub fn with_implied(permissions: &Value, user: &str, databases: &[Value]) -> Value {
    let implied = owned(user, databases).filter(|name| !has(permissions, name));
    let implied = implied.map(|name| Value::object([(DATABASE_NAME, name.clone())]));
    permissions.items().iter().cloned().chain(implied).collect()
}

/// Such a permission shows only where it is expected.
pub fn without_implied(permissions: &Value, user: &str, databases: &[Value], expected: &Value) -> Value {
    let is_shown = |name: &Value| has(expected, name) || owned(user, databases).all(|owned| owned != name);
    permissions.items().iter().filter(|permission| is_shown(permission.get(DATABASE_NAME))).collect()
}

fn owned<'a>(user: &'a str, databases: &'a [Value]) -> impl Iterator<Item = &'a Value> {
    databases
        .iter()
        .filter(move |database| database.get("owner").text() == user)
        .map(|database| database.get("name"))
}

fn has(permissions: &Value, database: &Value) -> bool {
    permissions.items().iter().any(|permission| permission.get(DATABASE_NAME) == database)
}
