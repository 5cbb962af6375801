//! Load balancers: their addresses and networks, and the defaults of what they hold.

use provgen_emulator::hooks::*;

use super::{ORGANIZATION, ipam};

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateIp" => create_ip(store, request),
        "UpdateIp" => store.standard_then(method, request, |_, ip| {
            fill_reverse(ip);
            Ok(())
        }),
        "ReleaseIp" if !store.picked("lb.GetIp", request)?.get("lb_id").is_empty() => {
            Err(Status::failed_precondition("the IP is attached to a load balancer"))
        }
        "CreateLb" => {
            let lb = store.standard_then(method, request, |store, lb| {
                locate(lb);
                lb.set("type", request.get("type").text().to_lowercase());
                give_ips(store, request, lb.get("id"))
            })?;
            with_ips(store, lb)
        }
        "GetLb" | "UpdateLb" => store.standard(method, request).and_then(|lb| with_ips(store, lb)),
        "MigrateLb" => {
            let lb = store.picked("lb.GetLb", request)?;
            lb.set("type", request.get("type").text().to_lowercase());
            Ok(lb.clone())
        }
        "DeleteLb" => {
            let lb = store.picked("lb.GetLb", request)?.get("id").clone();
            for ip in ips_of(store, &lb)? {
                let picking = request.clone().with("ip_id", ip.get("id"));
                store.picked("lb.GetIp", &picking)?.remove_at("lb_id");
                if request.get("release_ip").is_true() {
                    store.perform("lb.ReleaseIp", &picking)?;
                }
            }
            ipam::detach(store, &lb, Value::NULL)?;
            store.standard(method, request)
        }
        "AttachPrivateNetwork" => attach(store, request),
        "DetachPrivateNetwork" => {
            let network = request.get("private_network_id");
            let attachments = store.picked("lb.GetLb", request)?.slot("$networks");
            *attachments = attachments
                .items()
                .iter()
                .filter(|other| other.get("private_network_id") != network)
                .collect();
            ipam::detach(store, request.get("lb_id"), network).map(|()| Value::empty_object())
        }
        "ListLbPrivateNetworks" => {
            let attachments = store.picked("lb.GetLb", request)?.get("$networks").clone();
            store.page(method, request, "private_network", attachments.items().iter())
        }
        "CreateBackend" => store.standard_then(method, request, |_, backend| {
            backend.set("pool", request.get("server_ip"));
            fill_check(backend.slot("health_check"));
            Ok(())
        }),
        "SetBackendServers" => {
            let backend = store.picked("lb.GetBackend", request)?;
            backend.set("pool", request.get("server_ip"));
            Ok(backend.clone())
        }
        "UpdateHealthCheck" => {
            let mut check = store.convert(request, &method.request, &method.reply);
            fill_check(&mut check);
            store.picked("lb.GetBackend", request)?.set("health_check", &check);
            Ok(check)
        }
        "CreateFrontend" | "UpdateFrontend" => store.standard_then(method, request, |_, frontend| {
            let first = request.get("certificate_ids").items().first();
            frontend.set("certificate", first.map_or(Value::Null, |id| Value::object([("id", id.clone())])));
            Ok(())
        }),
        "SetAcls" => set_acls(store, request),
        "CreateCertificate" => store.standard_then(method, request, |store, certificate| {
            let asked = request.get("letsencrypt");
            certificate.set("type", if asked.is_null() { "custom" } else { "letsencrypt" });
            certificate.set("common_name", asked.get("common_name"));
            certificate.set("subject_alternative_name", asked.get("subject_alternative_name"));
            certificate.set("fingerprint", format!("{:040x}", store.next_serial()));
            certificate.set("not_valid_before", store.now());
            certificate
                .set("not_valid_after", (Timestamp::now() + SignedDuration::from_hours(90 * 24)).to_string());
            Ok(())
        }),
        _ => store.standard(method, request),
    }
}

fn create_ip(store: &mut Store, request: &Value) -> Result<Value> {
    let id = store.perform("lb.CreateIp", request)?.get("id").clone();
    let serial = store.next_serial();
    let address = match request.get("is_ipv6").is_true() {
        true => format!("2001:db8:{serial:x}::"),
        false => format!("198.18.{}.{}", serial / 256, serial % 256),
    };
    let ip = store.picked("lb.GetIp", &request.clone().with("ip_id", id))?;
    ip.set("ip_address", address);
    locate(ip);
    fill_reverse(ip);
    Ok(ip.clone())
}

fn locate(object: &mut Value) {
    let region = object.get("zone").text().rsplit_once('-').map_or("", |(region, _)| region).to_owned();
    object.set("region", region);
    object.set("organization_id", ORGANIZATION);
}

fn fill_reverse(ip: &mut Value) {
    let host = ip.get("ip_address").text().replace(['.', ':'], "-");
    fill(ip, "reverse", format!("{host}.lb.{}.scw.cloud", ip.get("region").text()));
}

/// With none given, it gets an IPv4 address unless the request says not to.
fn give_ips(store: &mut Store, request: &Value, lb: &Value) -> Result<()> {
    let given = request.get("ip_ids").items().iter().chain([request.get("ip_id")]);
    let mut ids: Vec<Value> = given.filter(|id| !id.is_empty()).cloned().collect();
    let wants_ipv4 = ids.is_empty() && *request.get("assign_flexible_ip") != Value::Bool(false);
    for (is_ipv6, is_wanted) in [(false, wants_ipv4), (true, request.get("assign_flexible_ipv6").is_true())] {
        if is_wanted {
            let place =
                Value::object(["zone", "project_id"].map(|field| (field, request.get(field).clone())));
            ids.push(create_ip(store, &place.with("is_ipv6", is_ipv6))?.get("id").clone());
        }
    }
    for id in ids {
        store.picked("lb.GetIp", &request.clone().with("ip_id", id))?.set("lb_id", lb);
    }
    Ok(())
}

/// IPv4 first.
fn ips_of(store: &Store, lb: &Value) -> Result<Vec<Value>> {
    let mut ips = store.all_of("lb.GetIp")?;
    ips.retain(|ip| ip.get("lb_id") == lb);
    ips.sort_by_key(|ip| ip.get("ip_address").text().contains(':'));
    Ok(ips)
}

fn with_ips(store: &Store, lb: Value) -> Result<Value> {
    let ips = ips_of(store, lb.get("id"))?;
    Ok(lb.with("ip", Value::List(ips)))
}

fn attach(store: &mut Store, request: &Value) -> Result<Value> {
    store.check_references(request)?;
    let (mut lb, network) = (store.picked("lb.GetLb", request)?.clone(), request.get("private_network_id"));
    if lb.remove_at("$networks").items().iter().any(|other| other.get("private_network_id") == network) {
        return Err(Status::already_exists("the private network is already attached"));
    }
    let place = Value::object(["region", "project_id"].map(|field| (field, lb.get(field).clone())));
    let holder =
        Value::object(["id", "name"].map(|field| (field, lb.get(field).clone()))).with("type", "lb_server");
    let ips = ipam::attach(
        store,
        &place.with("private_network_id", network),
        request.get("ipam_ids").items(),
        &holder,
    )?;
    let attachment = Value::object([
        ("lb", lb),
        ("private_network_id", network.clone()),
        ("ipam_ids", ips.iter().map(|ip| ip.get("id")).collect()),
        ("dhcp_config", Value::empty_object()),
        ("status", "ready".into()),
        ("created_at", store.now()),
        ("updated_at", store.now()),
    ]);
    store.picked("lb.GetLb", request)?.slot("$networks").push(attachment.clone());
    Ok(attachment)
}

/// A check of no kind is a TCP one.
fn fill_check(check: &mut Value) {
    if check.entries().all(|(field, config)| !field.ends_with("_config") || config.is_null()) {
        check.set("tcp_config", Value::empty_object());
    }
}

fn set_acls(store: &mut Store, request: &Value) -> Result<Value> {
    let frontend = store.picked("lb.GetFrontend", request)?.get("id").clone();
    for old in store.all_of("lb.GetAcl")?.iter().filter(|acl| *acl.at("frontend.id") == frontend) {
        store.perform("lb.DeleteAcl", &request.clone().with("acl_id", old.get("id")))?;
    }
    let create = |acl: &Value| {
        store.perform(
            "lb.CreateAcl",
            &acl.clone().with("zone", request.get("zone")).with("frontend_id", &frontend),
        )
    };
    let acls = request.get("acls").items().iter().map(create).collect::<Result<_>>()?;
    Ok(Value::object([("acls", Value::List(acls))]))
}
