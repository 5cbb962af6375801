//! API gateways, and the domains that are attached to them.

use provgen_emulator::hooks::*;

use super::{remove_item, save};

pub const GATEWAYS: &str = "yandex.cloud.serverless.apigateway.v1.ApiGatewayService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = request.get("api_gateway_id").text();
    match method.name.as_str() {
        "Create" | "Update" => store.standard_then(method, request, |_, gateway| {
            fill(gateway, "domain", format!("{}.apigw.example.net", gateway.get("id").text()));
            Ok(())
        }),
        "AddDomain" => {
            store.check_references(request)?;
            let (mut gateway, name) = (store.object(GATEWAYS, id)?.clone(), request.get("domain_name"));
            if gateway.get("attached_domains").items().iter().any(|domain| domain.get("domain") == name) {
                return Err(Status::already_exists(format!("{name} is attached already")));
            }
            gateway.slot("attached_domains").push(Value::object([
                ("domain_id", store.new_id().into()),
                ("domain", name.clone()),
                ("certificate_id", request.get("certificate_id").clone()),
                ("enabled", true.into()),
            ]));
            save(store, GATEWAYS, gateway)
        }
        "RemoveDomain" => {
            let domains = store.object(GATEWAYS, id)?.slot("attached_domains");
            remove_item(domains, "domain", |domain| domain.get("domain_id") == request.get("domain_id"))
        }
        _ => store.standard(method, request),
    }
}
