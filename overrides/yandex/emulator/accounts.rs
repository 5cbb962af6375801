//! IAM's users, roles and other identities, and the accounts that pay for clouds.

use provgen_emulator::hooks::*;

use super::save;

const USERS: &str = "yandex.cloud.iam.v1.UserAccountService";
const LOGINS: &str = "yandex.cloud.iam.v1.YandexPassportUserAccountService";
const ROLES: &str = "yandex.cloud.iam.v1.RoleService";
const AGENTS: &str = "yandex.cloud.iam.v1.ServiceControlService";
const CLIENT_SECRETS: &str = "yandex.cloud.iam.v1.OAuthClientSecretService";
const WORKLOADS: &str = "yandex.cloud.iam.v1.workload.oidc.FederationService";
const BILLING: &str = "yandex.cloud.billing.v1.BillingAccountService";
pub const SERVICES: [&str; 7] = [USERS, LOGINS, ROLES, AGENTS, CLIENT_SECRETS, WORKLOADS, BILLING];

/// Logins, roles, services and billing accounts are taken on trust, like any object that was made elsewhere.
pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match (method.service.as_str(), method.name.as_str()) {
        (LOGINS, "GetByLogin") => {
            let login = request.get("login").text();
            let details = request.clone().with("default_email", format!("{login}@example.com"));
            let id = lasting_id(store, &format!("user {login}"));
            let user = Value::object([("id", id.clone()), ("yandex_passport_user_account", details)]);
            store.note(LOGINS).set(id.text(), user.clone());
            Ok(user)
        }
        (USERS, "Get") => match store.note(LOGINS).get(request.get("user_account_id").text()).clone() {
            Value::Null => store.standard(method, request),
            user => Ok(user),
        },
        (ROLES, "Get") => Ok(Value::object([("id", request.get("role_id").clone())])),
        (AGENTS, "ResolveAgent") => {
            Ok(request.clone().with("service_account_id", lasting_id(store, &format!("agent {request}"))))
        }
        (CLIENT_SECRETS, "Create") => {
            let secret = format!("yccs__{}{}", store.new_id(), store.new_id());
            let masked = format!("yccs__****{}", &secret[secret.len() - 4..]);
            let made = store.standard(method, request)?.with("masked_secret", masked);
            Ok(Value::object([
                ("oauth_client_secret", save(store, CLIENT_SECRETS, made)?),
                ("secret_value", secret.into()),
            ]))
        }
        (WORKLOADS, "Create" | "Update") => store.standard_then(method, request, |_, federation| {
            let mask = request.get("update_mask").items();
            if mask.is_empty() || mask.contains(&"disabled".into()) {
                federation.set("enabled", !request.get("disabled").is_true());
            }
            Ok(())
        }),
        (BILLING, "BindBillableObject") => {
            let (binding, all) = (request.clone().with("effective_time", store.now()), store.note(BILLING));
            let others = all
                .items()
                .iter()
                .filter(|other| other.get("billable_object") != request.get("billable_object"));
            *all = others.chain([&binding]).collect();
            Ok(binding)
        }
        (BILLING, "ListBillableObjectBindings") => {
            let mut all = store.note(BILLING).items().to_vec();
            all.retain_mut(|binding| {
                binding.remove_at("billing_account_id") == *request.get("billing_account_id")
            });
            store.page(method, request, "billable_object_bindings", all.iter())
        }
        _ => store.standard(method, request),
    }
}

/// The users of a SAML federation.
pub fn federated(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let federation = request.get("federation_id");
    store.object(&method.service, federation.text())?;
    let mut users = Vec::from_iter(
        store.all(USERS).filter(|user| user.at("saml_user_account.federation_id") == federation).cloned(),
    );
    let name_of = |user: &Value| user.at("saml_user_account.name_id").clone();
    match method.name.as_str() {
        "ListUserAccounts" => {
            if let Some(name) = request.get("filter").text().split('"').nth(1) {
                users.retain(|user| name_of(user).text() == name);
            }
            store.page(method, request, "user_accounts", users.iter())
        }
        "AddUserAccounts" => {
            let add = |name: &Value| {
                let details =
                    Value::object([("federation_id", federation.clone()), ("name_id", name.clone())]);
                let new = Value::object([("id", store.new_id().into()), ("saml_user_account", details)]);
                save(store, USERS, users.iter().find(|user| name_of(user) == *name).cloned().unwrap_or(new))
            };
            let added = request.get("name_ids").items().iter().map(add).collect::<Result<_>>()?;
            Ok(Value::object([("user_accounts", Value::List(added))]))
        }
        "DeleteUserAccounts" => {
            users.retain(|user| request.get("subject_ids").items().contains(user.get("id")));
            users.iter().for_each(|user| drop(store.remove(USERS, user.get("id").text())));
            Ok(Value::object([("deleted_subjects", users.iter().map(|user| user.get("id")).collect())]))
        }
        _ => store.standard(method, request),
    }
}

/// The same id whenever the same thing is asked for.
fn lasting_id(store: &mut Store, key: &str) -> Value {
    if store.note(key).is_null() {
        *store.note(key) = store.new_id().into();
    }
    store.note(key).clone()
}
