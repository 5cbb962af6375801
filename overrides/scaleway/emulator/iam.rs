//! Users, applications, groups, policies and keys.

use provgen_emulator::hooks::*;

use super::ORGANIZATION;

const DEFAULT_PROJECT: &str = "00000000-0000-4000-8000-000000000001";
const CERTIFICATES: &str = "/iam/v1alpha1/saml-certificates/{certificate_id}";
const SAML: &str = "/iam/v1alpha1/organizations/{organization_id}/saml";
const MEMBER_KINDS: [(&str, &str); 2] = [("user_id", "user_ids"), ("application_id", "application_ids")];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateSshKey" => make(store, method, request, |key| {
            let words: Vec<&str> = request.get("public_key").text().split_whitespace().take(2).collect();
            key.set("public_key", words.join(" "));
            key.set("disabled", false);
            key.set("fingerprint", format!("256 MD5:00 ({})", words.first().unwrap_or(&"")));
        }),
        "CreateApplication" | "CreateGroup" => make(store, method, request, |_| {}),
        "CreatePolicy" => make(store, method, request, |policy| set_rules(policy, request.get("rules"))),
        "CreateUser" => make(store, method, request, |user| {
            fill(user, "locale", "en_US");
            user.set("type", "member");
            user.set("status", "activated");
        }),
        "CreateApiKey" => create_api_key(store, method, request),
        "UpdateUserPassword" => store.picked("iam.GetUser", request).cloned(),
        "AddGroupMember" => change_members(store, request, |members, id| {
            if !members.contains(id) {
                members.push(id.clone());
            }
            Ok(())
        }),
        "RemoveGroupMember" => change_members(store, request, |members, id| {
            let position = members.iter().position(|member| member == id);
            members.remove(position.ok_or_else(|| Status::not_found(format!("{id} is no member")))?);
            Ok(())
        }),
        "SetRules" => {
            store.check_references(request)?;
            let policy = store.picked("iam.GetPolicy", request)?;
            set_rules(policy, request.get("rules"));
            Ok(Value::object([("rules", policy.get("$rules").clone())]))
        }
        "ListRules" => {
            let rules = store.picked("iam.GetPolicy", request)?.get("$rules").clone();
            store.page(method, request, "rules", rules.items().iter())
        }
        "EnableOrganizationSaml" | "GetOrganizationSaml" | "DeleteSaml" => {
            single_sign_on(store, method, request)
        }
        "AddSamlCertificate" => {
            let id = store.new_id();
            let certificate = store.convert(request, &method.request, &method.reply);
            let certificate = certificate.with("id", id.as_str()).with("origin", "identity_provider");
            store.insert(CERTIFICATES, &id, certificate.clone());
            Ok(certificate)
        }
        _ => store.standard(method, request),
    }
}

fn make(
    store: &mut Store,
    method: &Method,
    request: &Value,
    amend: impl FnOnce(&mut Value),
) -> Result<Value> {
    store.standard_then(method, request, |store, object| {
        fill(object, "organization_id", ORGANIZATION);
        object.set("updated_at", store.now());
        object.set("editable", true);
        object.set("deletable", true);
        amend(object);
        Ok(())
    })
}

fn set_rules(policy: &mut Value, rules: &Value) {
    policy.set("nb_rules", rules.items().len() as i64);
    policy.set("$rules", rules);
}

/// An access key is no UUID, and only this reply shows the secret key.
fn create_api_key(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    if MEMBER_KINDS.iter().all(|(bearer, _)| request.get(bearer).is_empty()) {
        return Err(Status::invalid_argument("an API key needs a user_id or an application_id"));
    }
    let made = make(store, method, request, |key| {
        fill(key, "default_project_id", DEFAULT_PROJECT);
        key.set("creation_ip", "127.0.0.1");
    })?;
    let access_key = format!("SCWEMULATED{:09}", store.next_serial());
    let stored = store.remove(&method.service, made.get("access_key").text()).unwrap_or_default();
    store.insert(&method.service, &access_key, stored.with("access_key", access_key.as_str()));
    store.accept_token(made.get("secret_key").text());
    Ok(made.with("access_key", access_key))
}

fn change_members(
    store: &mut Store,
    request: &Value,
    change: impl FnOnce(&mut Vec<Value>, &Value) -> Result<()>,
) -> Result<Value> {
    store.check_references(request)?;
    let kind = MEMBER_KINDS.iter().find(|(field, _)| !request.get(field).is_empty());
    let (field, list) = kind.ok_or_else(|| Status::invalid_argument("the request names no member"))?;
    let group = store.picked("iam.GetGroup", request)?;
    let mut members = group.get(list).items().to_vec();
    change(&mut members, request.get(field))?;
    group.set(list, Value::List(members));
    Ok(group.clone())
}

/// Each organization has one at most, which is read by the organization's id and deleted by its own.
fn single_sign_on(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let organization = request.get("organization_id").text();
    match method.name.as_str() {
        "EnableOrganizationSaml" if store.find(SAML, organization).is_some() => {
            Err(Status::already_exists("the organization has SAML already"))
        }
        "EnableOrganizationSaml" => {
            let id = store.new_id();
            let service_provider = Value::object([
                ("entity_id", format!("https://iam.scaleway.com/saml/{id}").into()),
                (
                    "assertion_consumer_service_url",
                    format!("https://api.scaleway.com/iam/v1/saml/{id}/login").into(),
                ),
            ]);
            let saml = Value::object([("id", id.into()), ("service_provider", service_provider)])
                .with("status", "missing_certificate")
                .with("$organization", organization);
            store.insert(SAML, organization, saml.clone());
            Ok(saml)
        }
        "DeleteSaml" => {
            let found = store.all(SAML).find(|saml| saml.get("id") == request.get("saml_id")).cloned();
            let removed = found.and_then(|saml| store.remove(SAML, saml.get("$organization").text()));
            removed.ok_or_else(|| Status::not_found("there is no such SAML"))
        }
        _ => store.object(SAML, organization).cloned(),
    }
}
