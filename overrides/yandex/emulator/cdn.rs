//! CDN resources, whose updates are patches, with their origin groups and shielding.

use provgen_emulator::hooks::*;

pub const ORIGIN_GROUPS: &str = "yandex.cloud.cdn.v1.OriginGroupService";
pub const RESOURCES: &str = "yandex.cloud.cdn.v1.ResourceService";
pub const SHIELDING: &str = "yandex.cloud.cdn.v1.ShieldingService";
const LOCATION: &str = "$shielding";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match (method.service.as_str(), method.name.as_str()) {
        (ORIGIN_GROUPS, "Create" | "Update") => store.standard_then(method, request, |_, group| {
            if !request.get("group_name").is_null() {
                group.set("name", request.get("group_name"));
            }
            let id = group.get("id").clone();
            group.slot("origins").items_mut().iter_mut().for_each(|it| it.set("origin_group_id", &id));
            Ok(())
        }),
        (RESOURCES, "Create") => {
            store.standard_then(method, request, |store, it| complete(store, it, request))
        }
        (RESOURCES, "Update") => {
            store.standard_then(method, &as_masked(request), |store, it| complete(store, it, request))
        }
        (SHIELDING, name) => {
            let location = store.object(RESOURCES, request.get("resource_id").text())?.slot(LOCATION);
            match name {
                "Activate" | "Update" | "Deactivate" => *location = request.get("location_id").clone(),
                _ if location.is_null() => return Err(Status::not_found("the resource has no shielding")),
                _ => {}
            }
            Ok(Value::object([("location_id", location.clone())]))
        }
        _ => store.standard(method, request),
    }
}

/// A patch sets the fields and the options that it has, and resets the options that only its mask names.
fn as_masked(request: &Value) -> Value {
    let fields = request.entries().map(|(name, _)| name.clone()).filter(|name| name != "options");
    let options = request.get("options").entries().map(|(name, _)| format!("options.{name}"));
    let named = request.get("update_mask").items().iter().map(Value::bare);
    let cleared = request.get("remove_labels").is_true().then(|| "labels".to_owned());
    let mask = fields.chain(options).chain(named.filter(|path| path.starts_with("options."))).chain(cleared);
    request.clone().with("update_mask", Value::from_iter(mask))
}

fn complete(store: &mut Store, resource: &mut Value, request: &Value) -> Result<()> {
    if !request.get("secondary_hostnames").is_null() {
        resource.set("secondary_hostnames", request.at("secondary_hostnames.values"));
    }
    let group = store.all(ORIGIN_GROUPS).find(|group| group.get("id") == resource.get("origin_group_id"));
    resource.set("origin_group_name", group.map_or(Value::NULL, |group| group.get("name")));
    fill(resource, "provider_cname", format!("{}.cdn.example.net", resource.get("id").text()));
    Ok(())
}
