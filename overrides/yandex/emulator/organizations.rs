//! An organization's groups, federations, user pools and sign-in rules.

use provgen_emulator::hooks::*;

use super::{accounts, remove_item};

pub const PACKAGE: &str = "yandex.cloud.organizationmanager.v1.";
const MAPPINGS: &str = "yandex.cloud.organizationmanager.v1.GroupMappingService";
const DOMAINS: &str = "$domains";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = |field| request.get(field).text();
    match (method.service.trim_start_matches(PACKAGE), method.name.as_str()) {
        ("GroupService", "ListMembers" | "UpdateMembers") => {
            let member = |delta: &Value| {
                Value::object([
                    ("subject_id", delta.get("subject_id").clone()),
                    ("subject_type", "userAccount".into()),
                ])
            };
            by_deltas(store, method, request, id("group_id"), ("members", "member_deltas"), member)
        }
        (_, "ListAssignments" | "UpdateAssignments") => {
            let lists = ("assignments", "assignment_deltas");
            by_deltas(store, method, request, id("application_id"), lists, |delta| {
                delta.get("assignment").clone()
            })
        }
        ("GroupMappingService", "ListItems" | "UpdateItems") => {
            let lists = ("group_mapping_items", "group_mapping_item_deltas");
            by_deltas(store, method, request, &mapping_id(request), lists, |delta| delta.get("item").clone())
        }
        ("GroupMappingService", _) => mapping(store, method, request),
        ("MfaEnforcementService", name) if name.ends_with("Audience") => {
            let subject = |delta: &Value| Value::object([("id", delta.get("subject_id").clone())]);
            by_deltas(
                store,
                method,
                request,
                id("mfa_enforcement_id"),
                ("subjects", "audience_deltas"),
                subject,
            )
        }
        ("MfaEnforcementService", "Create" | "Update") => {
            store.standard_then(method, request, |_, stored| {
                if stored.get("status").text().starts_with("STATUS_") {
                    stored.set("status", format!("MFA_ENFORCEMENT_{}", stored.get("status").text()));
                }
                Ok(())
            })
        }
        ("OsLoginService", "GetSettings" | "UpdateSettings") => {
            let key = format!("OS Login of {}", request.get("organization_id").text());
            let old = Value::object(store.note(&key).entries().map(|(name, it)| (name.as_str(), it.clone())));
            if method.mutating {
                *store.note(&key) =
                    store.updated(old, &format!("{PACKAGE}OsLoginSettings"), method, request)?;
            }
            Ok(store.note(&key).clone())
        }
        ("saml.FederationService", name) if name.ends_with("UserAccounts") => {
            accounts::federated(store, method, request)
        }
        ("idp.UserpoolService", name) if name.contains("Domain") => domains(store, method, request),
        ("idp.UserService", _) => user(store, method, request),
        _ => store.standard(method, request),
    }
}

/// `ListX` and `UpdateX`, of a list that belongs to one of the service's objects.
fn by_deltas(
    store: &mut Store,
    method: &Method,
    request: &Value,
    parent: &str,
    (listed, deltas): (&str, &str),
    item_of: impl Fn(&Value) -> Value,
) -> Result<Value> {
    let key = format!("${}", method.name.trim_start_matches("List").trim_start_matches("Update"));
    // An object that was made elsewhere is taken on trust.
    let is_own = method.service == MAPPINGS
        || store.was_deleted(parent)
        || store.find(&method.service, parent).is_some();
    let holder = if is_own {
        store.object(&method.service, parent)?
    } else {
        store.note(&format!("lists of {parent}"))
    };
    let mut items = holder.get(&key).items().to_vec();
    if !method.mutating {
        return store.page(method, request, listed, items.iter().rev());
    }
    for delta in request.get(deltas).items() {
        let item = item_of(delta);
        items.retain(|present| *present != item);
        items.extend(delta.get("action").text().ends_with("ADD").then_some(item));
    }
    holder.set(&key, Value::List(items));
    Ok(request.clone())
}

/// A mapping has no id but its federation's.
fn mapping_id(request: &Value) -> String {
    format!("mapping:{}", request.get("federation_id").text())
}

fn mapping(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = &mapping_id(request);
    match method.name.as_str() {
        "Create" if store.find(MAPPINGS, id).is_some() => {
            Err(Status::already_exists(format!("{id} already exists")))
        }
        "Create" => {
            store.check_references(request)?;
            store.insert(MAPPINGS, id, request.clone());
            Ok(request.clone())
        }
        "Get" => Ok(Value::object([("group_mapping", store.object(MAPPINGS, id)?.clone())])),
        "Update" => {
            store.object(MAPPINGS, id)?.set("enabled", request.get("enabled").is_true());
            Ok(request.clone())
        }
        _ => {
            store.object(MAPPINGS, id)?;
            store.remove(MAPPINGS, id);
            Ok(Value::Null)
        }
    }
}

fn domains(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (now, name) = (store.now(), request.get("domain"));
    let pool = store.object(&method.service, request.get("userpool_id").text())?;
    let mut others = pool.get(DOMAINS).clone();
    let found = remove_item(&mut others, "domain", |domain| domain.get("domain") == name);
    let changed = match method.name.as_str() {
        "GetDomain" => return found,
        "ListDomains" => return store.page(method, request, "domains", others.items().iter()),
        "AddDomain" if found.is_ok() => return Err(Status::already_exists(format!("the pool has {name}"))),
        "AddDomain" => {
            let domain = Value::object([
                ("domain", name.clone()),
                ("status", "NEED_TO_VALIDATE".into()),
                ("created_at", now),
            ]);
            others.push(domain.clone());
            domain
        }
        "DeleteDomain" => found?,
        _ => return store.standard(method, request),
    };
    pool.set(DOMAINS, others);
    Ok(changed)
}

fn user(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    // Apart from `status`, which becomes ACTIVE when a creation ends.
    const SUSPENDED: &str = "$suspended";
    let (field, value) = match method.name.as_str() {
        "Create" => {
            return store.standard_then(method, request, |_, user| {
                user.set(SUSPENDED, *request.get("is_active") == false.into());
                Ok(())
            });
        }
        "Get" => {
            let user = store.standard(method, request)?;
            return Ok(if user.get(SUSPENDED).is_true() { user.with("status", "SUSPENDED") } else { user });
        }
        "Suspend" | "Reactivate" => (SUSPENDED, (method.name == "Suspend").into()),
        "ConvertToExternal" => ("external_id", request.get("external_id").clone()),
        "SetOthersPassword" => ("$password", request.get("password_spec").clone()),
        "SetPasswordHash" => ("$password", request.get("hash").clone()),
        _ => return store.standard(method, request),
    };
    let user = store.object(&method.service, request.get("user_id").text())?;
    user.set(field, value);
    Ok(user.clone())
}
