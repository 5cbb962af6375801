//! Users write Trino's own file of resource groups, whose names are in camel case, unlike the API's.

use provgen_runtime::hooks::*;

use super::super::msg::{resource_group_config::SCHEDULING_POLICY, selector_rule_config::QUERY_TYPE};

pub fn for_api(json: &Value) -> Value {
    respelt(json, &|name, value| {
        let name = name.chars().fold(String::new(), |mut snake, letter| {
            snake.extend(letter.is_ascii_uppercase().then_some('_'));
            snake.push(letter.to_ascii_lowercase());
            snake
        });
        let is_enum = [SCHEDULING_POLICY, QUERY_TYPE].contains(&name.as_str());
        (name, if is_enum { value.text().to_uppercase().into() } else { value })
    })
}

pub fn for_trino(json: &Value) -> Value {
    respelt(json, &|name, value| {
        let mut words = name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        let camel = words.fold(first, |camel, word| {
            let (initial, rest) = word.split_at_checked(1).unwrap_or_default();
            camel + &initial.to_uppercase() + rest
        });
        (camel, if name == SCHEDULING_POLICY { value.text().to_lowercase().into() } else { value })
    })
}

type Respelling<'a> = &'a dyn Fn(&str, Value) -> (String, Value);

/// What is not JSON stays as it is, for validation to refuse.
fn respelt(json: &Value, member: Respelling) -> Value {
    Value::from_json(json.text())
        .map_or_else(|_| json.clone(), |groups| walk(&groups, member).to_string().into())
}

/// Drops what is empty, as the server does.
fn walk(value: &Value, member: Respelling) -> Value {
    let Value::Map(members) = value else { return value.map_elements(|item| walk(item, member)) };
    let said = members.iter().filter(|(_, value)| !value.is_empty());
    Value::Map(said.map(|(name, value)| member(name, walk(value, member))).collect())
}
