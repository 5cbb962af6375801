//! Kafka's settings have a message for each major version. The definitions are written for the third.

use provgen_runtime::hooks::*;

const SETTINGS: [&str; 2] = ["kafka_config_", "topic_config_"];
const DEFINED: &str = "3";

/// A request, and its mask, for a cluster of this version.
pub fn for_version(request: &Value, version: &str) -> Value {
    let ending = match version.split('.').next() {
        Some("2") => "2_8",
        Some(major) if !major.is_empty() => major,
        _ => DEFINED,
    };
    renamed(request, ending)
}

/// A reply as the definitions read it.
pub fn as_defined(reply: &Value) -> Value {
    renamed(reply, DEFINED)
}

fn renamed(value: &Value, ending: &str) -> Value {
    let rename = |name: &str| match SETTINGS.iter().find(|start| name.starts_with(**start)) {
        Some(start) => format!("{start}{ending}"),
        None => name.to_owned(),
    };
    let in_path = |path: &Value| path.text().split('.').map(rename).collect::<Vec<_>>().join(".").into();
    match value {
        Value::Map(members) => {
            let members = members.iter().map(|(name, member)| match name.as_str() {
                "labels" => (name.clone(), member.clone()),
                "update_mask" => (name.clone(), member.map_elements(in_path)),
                _ => (rename(name), renamed(member, ending)),
            });
            Value::Map(members.collect())
        }
        Value::List(items) => items.iter().map(|item| renamed(item, ending)).collect(),
        _ => value.clone(),
    }
}
