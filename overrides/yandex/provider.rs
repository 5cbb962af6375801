//! Credentials and access bindings, which work alike for every Yandex Cloud service.

#[path = "provider/acl.rs"]
pub mod acl;
#[path = "provider/greenplum.rs"]
pub mod greenplum;
#[path = "provider/iam_policy.rs"]
pub mod iam_policy;
#[path = "provider/items.rs"]
pub mod items;
#[path = "provider/kafka.rs"]
pub mod kafka;
#[path = "provider/masks.rs"]
pub mod masks;
#[path = "provider/mdb.rs"]
pub mod mdb;
#[path = "provider/mdb_children.rs"]
pub mod mdb_children;
#[path = "provider/mdb_fields.rs"]
pub mod mdb_fields;
#[path = "provider/mdb_hosts.rs"]
pub mod mdb_hosts;
#[path = "provider/mdb_places.rs"]
pub mod mdb_places;
#[path = "provider/mdb_replicas.rs"]
pub mod mdb_replicas;
#[path = "provider/mdb_sql.rs"]
pub mod mdb_sql;
#[path = "provider/mounts.rs"]
pub mod mounts;
#[path = "provider/postgresql_users.rs"]
pub mod postgresql_users;
#[path = "provider/profile.rs"]
mod profile;
#[path = "provider/registries.rs"]
pub mod registries;
#[path = "provider/settings.rs"]
pub mod settings;
#[path = "provider/storage.rs"]
pub mod storage;
#[path = "provider/ydb.rs"]
pub mod ydb;

use provgen_runtime::hooks::jsonwebtoken::{Algorithm, EncodingKey, Header};
use provgen_runtime::hooks::*;

use super::{api, attr, msg};

/// The same whatever the endpoint.
const TOKEN_AUDIENCE: &str = "https://iam.api.cloud.yandex.net/iam/v1/tokens";
const JWT_SECONDS: i64 = 3600;
const METADATA_ADDRESS: &str = "169.254.169.254";
const METADATA_PATH: &str = "/computeMetadata/v1/instance/service-accounts/default/token";
const MAX_DELTAS: usize = 1000;

pub fn configure(config: &Value, environment: &Environment, settings: &mut Value) -> Result<()> {
    storage::fill_keys(settings)?;
    profile::fill_gaps(config, environment, settings)
}

/// A service account's key comes first, then a token, then the metadata service of a VM.
pub async fn authenticate(client: &Client<'_>) -> Result<Token> {
    let settings = client.session.settings();
    match (attr::SERVICE_ACCOUNT_KEY_FILE.get(settings), attr::TOKEN.get(settings)) {
        ("", "") => from_metadata(client).await,
        ("", token) if is_iam_token(token) => Ok(Token { secret: token.to_owned(), expires_at: None }),
        ("", oauth) => {
            exchange(client, msg::create_iam_token_request::YANDEX_PASSPORT_OAUTH_TOKEN, oauth).await
        }
        (key, _) => {
            let jwt = sign_jwt(key).map_err(|error| error.during(attr::SERVICE_ACCOUNT_KEY_FILE.name()))?;
            client.session.keep_secret(&jwt);
            exchange(client, msg::create_iam_token_request::JWT, &jwt).await
        }
    }
}

fn is_iam_token(token: &str) -> bool {
    token.starts_with("t1.") && token.matches('.').count() == 2
}

async fn exchange(client: &Client<'_>, field: &str, credential: &str) -> Result<Token> {
    use msg::create_iam_token_response::{EXPIRES_AT, IAM_TOKEN};
    let reply =
        client.call(&api::iam_token_service::CREATE, &Value::object([(field, credential.into())])).await?;
    Ok(Token {
        secret: reply.get(IAM_TOKEN).text().to_owned(),
        expires_at: reply.get(EXPIRES_AT).text().parse().ok(),
    })
}

fn sign_jwt(key_file: &str) -> Result<String> {
    let key = path_or_content(key_file)?;
    let member = |name| {
        Some(key.get(name).text())
            .filter(|text| !text.is_empty())
            .ok_or_else(|| Error::other(format!("the key has no `{name}`")))
    };
    let header = Header { kid: Some(member("id")?.to_owned()), ..Header::new(Algorithm::PS256) };
    let now = Timestamp::now().as_second();
    let claims = serde_json::json!({ "iss": member("service_account_id")?, "aud": TOKEN_AUDIENCE, "iat": now, "exp": now + JWT_SECONDS });
    EncodingKey::from_rsa_pem(member("private_key")?.as_bytes())
        .and_then(|private_key| jsonwebtoken::encode(&header, &claims, &private_key))
        .map_err(|_| Error::other("its `private_key` is not an RSA key in PEM"))
}

async fn from_metadata(client: &Client<'_>) -> Result<Token> {
    let url = format!(
        "http://{}{METADATA_PATH}",
        client.session.variable("YC_METADATA_ADDR").unwrap_or(METADATA_ADDRESS)
    );
    let reply = client.get_local_json(&url, &[("Metadata-Flavor", "Google")]).await.map_err(|error| {
        error.during(
            "neither `token` nor `service_account_key_file` is set, and the metadata service gave no token",
        )
    })?;
    Ok(Token::from_oauth_reply(&reply))
}

/// A binding with a condition is another grant than the plain one, and is never touched.
pub async fn read_grants(client: &Client<'_>, method: &'static Method, target: &str) -> Result<Vec<Grant>> {
    use msg::access_binding::{ROLE_ID, SUBJECT};
    // By name, so that the provider builds from a spec that predates conditions too.
    const CEL_EXPRESSION: &str = "cel_expression";
    let target = storage::resource_id(client, method, target).await?;
    let request = Value::object([(msg::list_access_bindings_request::RESOURCE_ID, target)]);
    let bindings = client.list(method, &request, msg::list_access_bindings_response::ACCESS_BINDINGS).await?;
    let grant = |binding: &Value| {
        let [kind, id] =
            [msg::subject::TYPE, msg::subject::ID].map(|field| binding.get(SUBJECT).get(field).text());
        Grant { role: binding.get(ROLE_ID).text().to_owned(), member: format!("{kind}:{id}") }
    };
    Ok(bindings.iter().filter(|binding| binding.get(CEL_EXPRESSION).is_empty()).map(grant).collect())
}

pub async fn write_grants(
    client: &Client<'_>,
    method: &'static Method,
    target: &str,
    add: &[Grant],
    remove: &[Grant],
) -> Result<()> {
    use msg::access_binding_action::{ADD, REMOVE};
    use msg::update_access_bindings_request::{ACCESS_BINDING_DELTAS, RESOURCE_ID};
    let deltas: Vec<Value> = add
        .iter()
        .map(|grant| delta(ADD, grant))
        .chain(remove.iter().map(|grant| delta(REMOVE, grant)))
        .collect();
    let target = storage::resource_id(client, method, target).await?;
    for batch in deltas.chunks(MAX_DELTAS) {
        client
            .call(
                method,
                &Value::object([
                    (RESOURCE_ID, target.clone()),
                    (ACCESS_BINDING_DELTAS, batch.iter().collect()),
                ]),
            )
            .await?;
    }
    Ok(())
}

fn delta(action: &str, grant: &Grant) -> Value {
    let (kind, id) = grant.member.split_once(':').unwrap_or_default();
    let subject = Value::object([(msg::subject::TYPE, kind.into()), (msg::subject::ID, id.into())]);
    let binding = Value::object([
        (msg::access_binding::ROLE_ID, grant.role.as_str().into()),
        (msg::access_binding::SUBJECT, subject),
    ]);
    Value::object([
        (msg::access_binding_delta::ACTION, action.into()),
        (msg::access_binding_delta::ACCESS_BINDING, binding),
    ])
}
