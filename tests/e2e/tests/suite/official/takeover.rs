//! Law 5, for the state of every Yandex Cloud resource as the official provider would have written it.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use provgen_e2e::{Cloud, cases, official_schema};
use serde_json::{Map, Value, json};

use crate::import;

/// What the official SDK keeps in a resource's private data.
const PRIVATE: &str =
    r#"{"e2bfb730-ecaa-11e6-8f88-34363bc7c4c0":{"create":60000000000},"schema_version":"1"}"#;

/// `applied` has what the API never returns, and `imported` has every block that the server fills.
fn reshaped(block: &Value, applied: &Value, imported: &Value, zeros: bool) -> Value {
    let members = |key: &str| block[key].as_object().into_iter().flatten();
    let mut object = Map::new();
    for (name, attribute) in members("attributes") {
        let own = if applied[name].is_null() { imported.get(name) } else { applied.get(name) };
        let value = match own {
            _ if attribute["nested_type"].is_object() => each(
                &attribute["nested_type"],
                &attribute["nested_type"],
                &applied[name],
                &imported[name],
                zeros,
            ),
            None => filler(&attribute["type"], true),
            Some(Value::Null) if zeros => filler(&attribute["type"], false),
            Some(value) => value.clone(),
        };
        object.insert(name.clone(), value);
    }
    for (name, holder) in members("block_types") {
        object.insert(
            name.clone(),
            each(holder, &holder["block"], &applied[name], &imported[name], zeros && name != "timeouts"),
        );
    }
    object.into()
}

fn each(holder: &Value, block: &Value, applied: &Value, imported: &Value, zeros: bool) -> Value {
    let is_empty = applied.is_null() || *applied == json!([]);
    match if is_empty { imported } else { applied } {
        Value::Array(items) => {
            // Only a lone item is sure to be the same one in both.
            let twin = |item| if items.len() == 1 && !imported[0].is_null() { &imported[0] } else { item };
            items.iter().map(|item| reshaped(block, item, twin(item), zeros)).collect()
        }
        Value::Object(entries) if holder["nesting_mode"] == "map" => {
            entries.iter().map(|(key, item)| (key.clone(), reshaped(block, item, item, zeros))).collect()
        }
        object @ Value::Object(_) => reshaped(block, object, imported, zeros),
        _ => Value::Null,
    }
}

/// A value for an attribute that we do not know, or else the zero that the official SDK writes for none.
fn filler(kind: &Value, is_unknown_to_us: bool) -> Value {
    match (kind.as_str(), is_unknown_to_us) {
        (Some("string"), true) => "unknown to us".into(),
        (Some("string"), false) => "".into(),
        (Some("number"), _) => u8::from(is_unknown_to_us).into(),
        (Some("bool"), _) => is_unknown_to_us.into(),
        _ if kind[0] == "map" => json!({}),
        _ if kind[0] == "list" || kind[0] == "set" => json!([]),
        _ => Value::Null,
    }
}

#[test]
fn the_official_state_of_every_resource_is_adopted_with_no_change_on_the_server() {
    let (cloud, cases, official) = (Cloud::start(&[]), cases("yandex"), official_schema("yandex"));
    let config: String = cases
        .iter()
        .filter(|(name, _)| !name.starts_with("data."))
        .filter_map(|(_, case)| case["hcl"].as_str())
        .collect();
    let (folder, importer) = (cloud.terraform(), cloud.terraform());
    folder.apply(&config).exits(0);

    let imports = folder.instances().into_iter().map(|(address, instance)| {
        let case = &cases[address.trim_end_matches(".example")];
        let parts = case["import_attributes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|name| &instance["attributes"][name.as_str().unwrap()]);
        let parts: Vec<String> =
            parts.map(|part| part.as_str().map_or(part.to_string(), str::to_owned)).collect();
        import(&address, &parts.join(case["import_separator"].as_str().unwrap()))
    });
    importer.write(&(imports.collect::<String>() + &config)).run("plan -out=plan").exits(0);
    let imported = importer.run("show -json plan").json();
    let imported = imported["resource_changes"].as_array().unwrap();

    let path = folder.path().join("terraform.tfstate");
    let mut state: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let mut count = 0;
    for resource in state["resources"].as_array_mut().unwrap() {
        let Some(schema) = official["resource_schemas"].get(resource["type"].as_str().unwrap()) else {
            continue;
        };
        let found =
            &imported.iter().find(|change| change["type"] == resource["type"]).unwrap()["change"]["before"];
        // Only the older of its two frameworks lets `id` be set in a resource that has `timeouts` as a block.
        let zeros = schema["block"]["attributes"]["id"]["optional"] == true
            && schema["block"]["block_types"]["timeouts"].is_object();
        let instance = &mut resource["instances"][0];
        instance["attributes"] = reshaped(&schema["block"], &instance["attributes"], found, zeros);
        instance["schema_version"] = schema["version"].as_u64().unwrap_or(0).into();
        (instance["private"], instance["sensitive_attributes"]) =
            (BASE64_STANDARD.encode(PRIVATE).into(), json!([]));
        count += 1;
    }
    fs::write(path, state.to_string()).unwrap();
    assert!(count >= 230, "{count} resources");

    cloud.calls();
    folder.run("plan -out=plan").exits(0).never_says("must be replaced").never_says("will be created");
    folder.run("apply plan").exits(0);
    assert_eq!(
        cloud.mutations().iter().map(|call| format!("{} {}", call.method, call.request)).collect::<Vec<_>>(),
        [""; 0]
    );
    folder.plan(&config).exits(0);
}
