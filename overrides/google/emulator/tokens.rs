//! Where tokens come from: OAuth 2's endpoint, the metadata server, and impersonation.

use provgen_emulator::hooks::jsonwebtoken::{Algorithm, dangerous};
use provgen_emulator::hooks::*;

const LIFETIME: SignedDuration = SignedDuration::from_hours(1);

/// Each token says where it came from, for a test to see.
fn issue(store: &mut Store, origin: &str) -> String {
    let token = format!("{origin}.{}", store.new_id());
    store.accept_token(&token);
    token
}

pub fn impersonate(store: &mut Store, request: &Value) -> Value {
    let token = issue(store, &format!("as-{}", request.get("serviceAccountId").text()));
    Value::object([
        ("accessToken", token.into()),
        ("expireTime", (Timestamp::now() + LIFETIME).to_string().into()),
    ])
}

pub fn serve(store: &mut Store, request: &WebRequest) -> Option<WebReply> {
    let origin = match (request.verb, request.path) {
        ("POST", "/token") => grantee(store, request.body),
        ("GET", "/computeMetadata/v1/instance/service-accounts/default/token") => {
            ((request.header)("metadata-flavor")? == "Google").then(|| "metadata".to_owned())
        }
        _ => return None,
    };
    Some(match origin {
        Some(origin) => WebReply::ok(Value::object([
            ("access_token", issue(store, &origin).into()),
            ("expires_in", LIFETIME.as_secs().into()),
        ])),
        None => WebReply { status: 400, ..WebReply::ok(r#"{"error": "invalid_grant"}"#) },
    })
}

/// It has no account's public key, so it checks an assertion's form and not its signature.
fn grantee(store: &Store, body: &[u8]) -> Option<String> {
    let field =
        |name| form_urlencoded::parse(body).find(|(key, _)| key == name).map(|(_, text)| text.into_owned());
    match field("grant_type")?.as_str() {
        "refresh_token" => store.accepts_token(&field("refresh_token")?).then(|| "user".to_owned()),
        "urn:ietf:params:oauth:grant-type:jwt-bearer" => {
            let jwt = dangerous::insecure_decode::<serde_json::Value>(&field("assertion")?).ok()?;
            let is_valid = jwt.header.alg == Algorithm::RS256
                && jwt.claims["exp"].as_i64()? > Timestamp::now().as_second()
                && jwt.claims["aud"].as_str()?.ends_with("/token")
                && jwt.claims["scope"].is_string();
            Some(format!("key-{}", jwt.claims["iss"].as_str().filter(|_| is_valid)?))
        }
        _ => None,
    }
}
