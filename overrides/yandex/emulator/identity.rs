//! The three ways to an IAM token: a service account's key, an OAuth token, and a VM's metadata.

use provgen_emulator::hooks::aws_lc_rs::encoding::AsDer;
use provgen_emulator::hooks::aws_lc_rs::rsa::{KeyPair, KeySize};
use provgen_emulator::hooks::aws_lc_rs::signature::KeyPair as _;
use provgen_emulator::hooks::jsonwebtoken::{Algorithm, DecodingKey, Validation};
use provgen_emulator::hooks::*;

pub const TOKENS: &str = "yandex.cloud.iam.v1.IamTokenService";
pub const KEYS: &str = "yandex.cloud.iam.v1.KeyService";

const AUDIENCE: &str = "https://iam.api.cloud.yandex.net/iam/v1/tokens";
/// The Python SDK makes its audience from the endpoint that it was given.
const LOCAL_AUDIENCE: (&str, &str) = ("https://iam.127.0.0.1:", "/iam/v1/tokens");
const MAX_JWT_SECONDS: i64 = 3600;
const TOKEN_LIFETIME: SignedDuration = SignedDuration::from_hours(12);

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match (method.service.as_str(), method.name.as_str()) {
        (TOKENS, "Create") => {
            match (request.get("jwt").text(), request.get("yandex_passport_oauth_token").text()) {
                ("", oauth) if oauth.starts_with('y') => {}
                ("", oauth) => return Err(Status::unauthenticated(format!("{oauth} is not an OAuth token"))),
                (jwt, _) => check_jwt(store, jwt).map_err(Status::unauthenticated)?,
            }
            let expires_at = (Timestamp::now() + TOKEN_LIFETIME).to_string();
            Ok(Value::object([("iam_token", issue_token(store)), ("expires_at", expires_at.into())]))
        }
        (KEYS, "Create") => {
            let (private_key, public_key) =
                new_key_pair().map_err(|_| Status::internal("cannot make a key"))?;
            let key = store.standard(method, request)?.with("public_key", public_key);
            Ok(Value::object([("key", super::save(store, KEYS, key)?), ("private_key", private_key.into())]))
        }
        _ => store.standard(method, request),
    }
}

pub fn serve_metadata(store: &mut Store, request: &WebRequest) -> Option<Value> {
    let is_asked = request.path == "/computeMetadata/v1/instance/service-accounts/default/token"
        && (request.header)("metadata-flavor")? == "Google";
    is_asked.then(|| {
        Value::object([
            ("access_token", issue_token(store)),
            ("expires_in", TOKEN_LIFETIME.as_secs().into()),
            ("token_type", "Bearer".into()),
        ])
    })
}

fn issue_token(store: &mut Store) -> Value {
    let token = format!("t1.{}.{}", store.new_id(), store.new_id());
    store.accept_token(&token);
    token.into()
}

/// Real private keys come with a line of text before the PEM.
fn new_key_pair() -> std::result::Result<(String, String), aws_lc_rs::error::Unspecified> {
    let pair = KeyPair::generate(KeySize::Rsa2048)?;
    let private_key = pem::encode(&pem::Pem::new("PRIVATE KEY", pair.as_der()?.as_ref()));
    let public_key = pem::encode(&pem::Pem::new("PUBLIC KEY", pair.public_key().as_der()?.as_ref()));
    Ok((
        format!("PLEASE DO NOT REMOVE THIS LINE! Yandex.Cloud SA Key ID <emulated>\n{private_key}"),
        public_key,
    ))
}

/// A key that was made elsewhere cannot be checked, so its signature is taken on trust.
fn check_jwt(store: &mut Store, jwt: &str) -> std::result::Result<(), String> {
    let token = jsonwebtoken::dangerous::insecure_decode::<serde_json::Value>(jwt)
        .map_err(|error| error.to_string())?;
    let (claims, key_id) = (&token.claims, token.header.kid.as_deref().ok_or("the JWT has no kid")?);
    let (issued, expires) =
        claims["iat"].as_i64().zip(claims["exp"].as_i64()).ok_or("the JWT needs iat and exp")?;
    let is_current =
        expires > Timestamp::now().as_second() && expires.saturating_sub(issued) <= MAX_JWT_SECONDS;
    let audience = claims["aud"].as_str().unwrap_or_default();
    let is_for_us = audience == AUDIENCE
        || (audience.starts_with(LOCAL_AUDIENCE.0) && audience.ends_with(LOCAL_AUDIENCE.1));
    if token.header.alg != Algorithm::PS256 || !is_for_us || !is_current || store.was_deleted(key_id) {
        return Err(
            "the JWT has the wrong algorithm, audience or lifetime, or its key was deleted".to_owned()
        );
    }
    let Some(key) = store.find(KEYS, key_id) else { return Ok(()) };
    let mut validation = Validation::new(Algorithm::PS256);
    validation.set_audience(&[audience]);
    validation.set_issuer(&[key.get("service_account_id").text()]);
    DecodingKey::from_rsa_pem(key.get("public_key").text().as_bytes())
        .and_then(|public_key| jsonwebtoken::decode::<serde_json::Value>(jwt, &public_key, &validation))
        .map(drop)
        .map_err(|error| format!("the JWT is not valid: {error}"))
}
