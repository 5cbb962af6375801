//! Service Networking's connections: one for each service and network.

use provgen_emulator::hooks::*;

use super::PROJECT_NUMBER;

const RANGES: &str = "reservedPeeringRanges";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let network =
        [request.get("network"), request.get("consumerNetwork")].into_iter().max().unwrap_or(Value::NULL);
    if !network.text().starts_with(&format!("projects/{PROJECT_NUMBER}/global/networks/")) {
        return Err(Status::invalid_argument("a network must be named by the number of its project"));
    }
    let (service, id) =
        (request.get("serviceId").text(), format!("{}:{}", request.get("serviceId").text(), network.text()));
    match (method.name.as_str(), store.find(&method.service, &id)) {
        ("ListConnections", found) => {
            Ok(Value::object([("connections", found.into_iter().map(|it| it.clone()).collect())]))
        }
        ("CreateConnection", Some(_)) => {
            Err(Status::failed_precondition("Cannot modify allocated ranges in CreateConnection"))
        }
        ("CreateConnection", None) => {
            let made = Value::object([("network", network.clone()), (RANGES, request.get(RANGES).clone())]);
            let made = made
                .with("service", format!("services/{service}"))
                .with("peering", service.replace('.', "-"));
            store.insert(&method.service, &id, made);
            Ok(Value::Null)
        }
        ("PatchConnection", Some(found)) => {
            let is_kept = |range| request.get(RANGES).items().contains(range);
            if !request.get("force").is_true() && !found.get(RANGES).items().iter().all(is_kept) {
                return Err(Status::failed_precondition("a range can be taken away only by force"));
            }
            found.set(RANGES, request.get(RANGES));
            Ok(Value::Null)
        }
        (_, Some(_)) => Ok(store.remove(&method.service, &id).unwrap_or_default()),
        (_, None) => Err(Status::not_found("the network has no such connection")),
    }
}
