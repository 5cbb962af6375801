//! Compute's links, numbers and defaults.

use provgen_emulator::hooks::*;

const LINKS: &str = "https://www.googleapis.com/compute/v1";
const NETWORKS: Pattern = Pattern("projects/{project}/global/networks/{name}");

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let name = store.name_of(&method.service, request).unwrap_or_default();
    match method.role {
        Some(Role::Create) => {
            let network = network_of(store, request)?;
            store.standard_then(method, request, |store, made| {
                made.set("id", i64::from(store.next_serial()));
                made.set("selfLink", format!("{LINKS}/{name}"));
                made.set("creationTimestamp", store.now());
                network.iter().for_each(|network| made.set("network", format!("{LINKS}/{network}")));
                fill_defaults(&method.service, made, &name);
                Ok(())
            })
        }
        Some(Role::Update) => store.standard_then(method, request, |_, changed| {
            fill_defaults(&method.service, changed, &name);
            Ok(())
        }),
        Some(Role::Delete) => {
            let link = Value::from(format!("{LINKS}/{name}"));
            let mut users = ["Subnetwork", "Firewall", "GlobalAddress"]
                .into_iter()
                .flat_map(|kind| store.all(&format!("compute/{kind}")).cloned().collect::<Vec<_>>());
            match users.find(|user| *user.get("network") == link) {
                Some(user) => {
                    Err(Status::failed_precondition(format!("{name} is in use by {}", user.get("selfLink"))))
                }
                None => store.standard(method, request),
            }
        }
        _ => store.standard(method, request),
    }
}

/// A bare id is refused. Every project has a network named `default`.
fn network_of(store: &mut Store, request: &Value) -> Result<Option<String>> {
    let Value::Text(given) = request.get("network") else { return Ok(None) };
    let values = NETWORKS.values_in(given).filter(|_| given.contains('/'));
    let values =
        values.ok_or_else(|| Status::invalid_argument(format!("{given} is not the URL of a network")))?;
    let project = values.get(1).map_or(request.get("project").text(), |(_, project)| project);
    let name = NETWORKS.filled(|it| if it == "name" { values[0].1 } else { project }).unwrap_or_default();
    match values[0].1 == "default" || store.named("compute", &name).is_some() {
        true => Ok(Some(name)),
        false => Err(Status::not_found(format!("{name} not found"))),
    }
}

fn fill_defaults(service: &str, object: &mut Value, name: &str) {
    match service {
        "compute/Network" => {
            fill(object, "routingConfig.routingMode", "REGIONAL");
            fill(object, "networkFirewallPolicyEnforcementOrder", "AFTER_CLASSIC_FIREWALL");
        }
        "compute/Subnetwork" => {
            fill(object, "region", format!("{LINKS}/{}", name.rsplitn(3, '/').nth(2).unwrap_or_default()));
            fill(object, "purpose", "PRIVATE");
            fill(object, "stackType", "IPV4_ONLY");
            fill(object, "logConfig.enable", false);
        }
        "compute/Firewall" => {
            fill(object, "direction", "INGRESS");
            fill(object, "logConfig.enable", false);
        }
        "compute/GlobalAddress" => {
            fill(object, "addressType", "EXTERNAL");
            fill(object, "address", "192.0.2.0");
        }
        _ => {}
    }
}
