//! Gets an access token: as given, from a key or from application default credentials, and as another account.

use provgen_runtime::hooks::jsonwebtoken::{Algorithm, EncodingKey, Header};
use provgen_runtime::hooks::*;

use crate::attr;

const DEFAULT_SCOPES: [&str; 2] =
    ["https://www.googleapis.com/auth/cloud-platform", "https://www.googleapis.com/auth/userinfo.email"];
const TOKEN_URL: &str = "https://oauth2.googleapis.com/token";
const CREDENTIALS_HOST: &str = "iamcredentials.googleapis.com";
const METADATA_HOST: &str = "169.254.169.254";
const GCLOUD_FILE: &str = "application_default_credentials.json";
const JWT_SECONDS: i64 = 3600;
const MAX_TOKEN_BYTES: u64 = 1 << 20;

/// Leaves one of `access_token` and `credentials`: an argument beats any variable, and a token any file.
pub fn choose(config: &Value, environment: &Environment, settings: &mut Value) {
    if !attr::CREDENTIALS.value(config).is_empty() {
        attr::ACCESS_TOKEN.set(settings, Value::Null);
    } else if attr::CREDENTIALS.value(settings).is_null() {
        let of_gcloud = environment.home().map(|home| {
            let usual = if cfg!(windows) { "AppData/Roaming/gcloud" } else { ".config/gcloud" };
            environment.variable("CLOUDSDK_CONFIG").map_or(home.join(usual), Into::into).join(GCLOUD_FILE)
        });
        let of_gcloud = of_gcloud.filter(|path| path.is_file()).map(|path| path.display().to_string());
        let path = environment.variable("GOOGLE_APPLICATION_CREDENTIALS").map(str::to_owned).or(of_gcloud);
        path.into_iter().for_each(|path| attr::CREDENTIALS.set(settings, path));
    }
}

pub async fn token(client: &Client<'_>) -> Result<Token> {
    let settings = client.session.settings();
    let own = match (attr::ACCESS_TOKEN.get(settings), attr::CREDENTIALS.get(settings)) {
        ("", "") => from_metadata(client).await?,
        ("", given) => {
            let advice = "; set `credentials` or GOOGLE_APPLICATION_CREDENTIALS to a valid key, or run `gcloud auth application-default login`";
            let token = async { from_file(client, &path_or_content(given)?).await }.await;
            token.map_err(|error| Error::other(format!("the credentials are not usable: {error}{advice}")))?
        }
        (given, _) => {
            let in_file =
                read_file(given, MAX_TOKEN_BYTES).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            let secret = in_file.as_deref().unwrap_or(given).trim_start_matches('\u{feff}').trim().to_owned();
            Token { secret, expires_at: None }
        }
    };
    match attr::IMPERSONATE_SERVICE_ACCOUNT.get(settings) {
        "" => Ok(own),
        account => {
            let delegates = attr::IMPERSONATE_SERVICE_ACCOUNT_DELEGATES.get(settings);
            let token = impersonated(client, &own, &impersonation_url(settings, account)?, delegates).await;
            token.map_err(|error| error.during(format_args!("cannot act as {account}")))
        }
    }
}

fn scopes(settings: &Value) -> Vec<&str> {
    let given: Vec<&str> = attr::SCOPES.get(settings).iter().map(Value::text).collect();
    if given.is_empty() { DEFAULT_SCOPES.into() } else { given }
}

async fn from_file(client: &Client<'_>, file: &Value) -> Result<Token> {
    let member = |name| {
        Some(file.get(name).text())
            .filter(|text| !text.is_empty())
            .ok_or_else(|| Error::other(format!("they have no `{name}`")))
    };
    let url = member("token_uri").unwrap_or(TOKEN_URL);
    let reply = match member("type")? {
        "service_account" => {
            let now = Timestamp::now().as_second();
            let scope = scopes(client.session.settings()).join(" ");
            let claims = serde_json::json!({ "iss": member("client_email")?, "scope": scope, "aud": url, "iat": now, "exp": now + JWT_SECONDS });
            let header = Header {
                kid: member("private_key_id").ok().map(str::to_owned),
                ..Header::new(Algorithm::RS256)
            };
            let jwt = EncodingKey::from_rsa_pem(member("private_key")?.as_bytes())
                .and_then(|key| jsonwebtoken::encode(&header, &claims, &key))
                .map_err(|_| Error::other("their `private_key` is not an RSA key in PEM"))?;
            client
                .post_form(url, "urn:ietf:params:oauth:grant-type:jwt-bearer", &[("assertion", &jwt)])
                .await?
        }
        "authorized_user" => {
            let fields =
                ["client_id", "client_secret", "refresh_token"].map(|name| Ok((name, member(name)?)));
            client.post_form(url, "refresh_token", &fields.into_iter().collect::<Result<Vec<_>>>()?).await?
        }
        "impersonated_service_account" => {
            let source = Box::pin(from_file(client, file.get("source_credentials"))).await?;
            return impersonated(
                client,
                &source,
                member("service_account_impersonation_url")?,
                file.get("delegates").items(),
            )
            .await;
        }
        other => return Err(Error::other(format!("those of the type `{other}` are not supported"))),
    };
    Ok(Token::from_oauth_reply(&reply))
}

fn impersonation_url(settings: &Value, account: &str) -> Result<String> {
    if !account.chars().all(|letter| letter.is_ascii_alphanumeric() || "@.-_".contains(letter)) {
        return Err(Error::other("`impersonate_service_account` must be the address of a service account"));
    }
    let given = [settings.get("endpoints").get("iamcredentials").text(), attr::ENDPOINT.get(settings)];
    let address = given.into_iter().find(|address| !address.is_empty()).unwrap_or("https://{host}");
    let address = address.trim_end_matches('/').replace("{host}", CREDENTIALS_HOST);
    Ok(format!("{address}/v1/projects/-/serviceAccounts/{account}:generateAccessToken"))
}

async fn impersonated(client: &Client<'_>, source: &Token, url: &str, delegates: &[Value]) -> Result<Token> {
    let delegates =
        delegates.iter().map(|it| format!("projects/-/serviceAccounts/{}", last_segment(it.text())));
    let body = [
        ("scope", scopes(client.session.settings()).into_iter().collect()),
        ("delegates", delegates.collect()),
    ];
    let reply = client.post_json(url, &source.secret, &Value::object(body)).await?;
    Ok(Token {
        secret: reply.get("accessToken").text().to_owned(),
        expires_at: reply.get("expireTime").text().parse().ok(),
    })
}

async fn from_metadata(client: &Client<'_>) -> Result<Token> {
    let host = client.session.variable("GCE_METADATA_HOST").unwrap_or(METADATA_HOST);
    let url = format!("http://{host}/computeMetadata/v1/instance/service-accounts/default/token");
    let reply = client.get_local_json(&url, &[("Metadata-Flavor", "Google")]).await.map_err(|error| {
        error.during(
            "there are no credentials: set `credentials` or `access_token` in the provider, or GOOGLE_APPLICATION_CREDENTIALS, \
             or run `gcloud auth application-default login`. The metadata server gave no token",
        )
    })?;
    Ok(Token::from_oauth_reply(&reply))
}
