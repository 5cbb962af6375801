//! Says who makes a call. A token is fetched once, and again when it is about to expire.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use provgen_core::Value;
use provgen_core::time::{SignedDuration, Timestamp};

use super::Client;
use crate::tables::Auth;
use crate::{BoxFuture, Error, Result, rest};

const RENEWAL_MARGIN: SignedDuration = SignedDuration::from_mins(1);
const EXCHANGE_TIMEOUT: Duration = Duration::from_secs(60);
const LOCAL_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Token {
    pub secret: String,
    pub expires_at: Option<Timestamp>,
}

/// What a call carries to say who makes it.
#[derive(Default)]
pub(super) struct Credential {
    pub header: Option<(&'static str, String)>,
    pub query: Option<(&'static str, String)>,
}

impl Credential {
    fn authorization(value: String) -> Self {
        Self { header: Some(("authorization", value)), query: None }
    }
}

impl Client<'_> {
    /// From the `authenticate` hook, or else by the first way whose arguments are set.
    pub(super) async fn credential(&self) -> Result<Credential> {
        let provider = self.session.provider;
        if let Some(authenticate) = provider.hooks.authenticate {
            return self.cached_token(authenticate(self)).await;
        }
        let given = |argument: &str| {
            Some(self.session.settings().get(argument).text()).filter(|text| !text.is_empty())
        };
        for way in provider.conventions.auth {
            match *way {
                Auth::Header { name, prefix, key } if let Some(key) = given(key) => {
                    return Ok(Credential { header: Some((name, format!("{prefix}{key}"))), query: None });
                }
                Auth::Query { name, key } if let Some(key) = given(key) => {
                    return Ok(Credential { header: None, query: Some((name, key.to_owned())) });
                }
                Auth::Basic { username, password } if let Some(username) = given(username) => {
                    return Ok(Credential::authorization(
                        self.basic(username, given(password).unwrap_or_default()),
                    ));
                }
                Auth::ClientCredentials { url, id, secret }
                    if let Some((id, secret)) = given(id).zip(given(secret)) =>
                {
                    return self
                        .cached_token(Box::pin(self.exchange(given(url).unwrap_or_default(), id, secret)))
                        .await;
                }
                _ => {}
            }
        }
        Ok(Credential::default())
    }

    /// The bearer token that a call would carry now.
    pub async fn token(&self) -> Result<String> {
        let header = self.credential().await?.header;
        header
            .and_then(|(_, value)| Some(value.strip_prefix("Bearer ")?.to_owned()))
            .ok_or_else(|| Error::other("the provider has no bearer token"))
    }

    fn basic(&self, username: &str, password: &str) -> String {
        let encoded = BASE64_STANDARD.encode(format!("{username}:{password}"));
        self.session.keep_secret(&encoded);
        format!("Basic {encoded}")
    }

    /// OAuth 2's client credentials grant.
    async fn exchange(&self, url: &str, id: &str, secret: &str) -> Result<Token> {
        let [id, secret] = [id, secret]
            .map(|text| url::form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>());
        let request = self
            .post(url, "application/x-www-form-urlencoded")?
            .header("authorization", self.basic(&id, &secret));
        Ok(Token::from_oauth_reply(&rest::json_of(request.body("grant_type=client_credentials")).await?))
    }

    async fn cached_token(&self, fetch: BoxFuture<'_, Result<Token>>) -> Result<Credential> {
        let mut cached = self.session.token.lock().await;
        let is_stale =
            |token: &mut Token| token.expires_at.is_some_and(|end| Timestamp::now() + RENEWAL_MARGIN >= end);
        cached.take_if(is_stale);
        let token = match &mut *cached {
            Some(token) => token,
            // A key that is "not found" must not pass for a missing object.
            missing => missing
                .insert(fetch.await.map_err(|error| Error::other(error.during("cannot authenticate")))?),
        };
        self.session.keep_secret(&token.secret);
        Ok(Credential::authorization(format!("Bearer {}", token.secret)))
    }

    /// Says whether the next call may have another token.
    pub(super) async fn forget_token(&self, refused: &Credential) -> bool {
        let Some((_, header)) = &refused.header else { return false };
        let mut cached = self.session.token.lock().await;
        let was_fetched = cached.is_some();
        cached.take_if(|token| header.ends_with(&token.secret));
        was_fetched
    }

    /// Posts a form to an address that issues tokens, and gives its JSON. Each field is kept out of errors.
    pub async fn post_form(&self, url: &str, grant_type: &str, secrets: &[(&str, &str)]) -> Result<Value> {
        secrets.iter().for_each(|(_, secret)| self.session.keep_secret(secret));
        let body = url::form_urlencoded::Serializer::new(String::new())
            .append_pair("grant_type", grant_type)
            .extend_pairs(secrets)
            .finish();
        rest::json_of(self.post(url, "application/x-www-form-urlencoded")?.body(body)).await
    }

    /// Posts JSON with another token than the provider's own, as to exchange that.
    pub async fn post_json(&self, url: &str, token: &str, body: &Value) -> Result<Value> {
        self.session.keep_secret(token);
        rest::json_of(self.post(url, "application/json")?.bearer_auth(token).body(body.to_string())).await
    }

    fn post(&self, url: &str, media_type: &str) -> Result<reqwest::RequestBuilder> {
        self.session.check_reach(url)?;
        let request = rest::http_client(&self.session.trust(), url)?.post(url).timeout(EXCHANGE_TIMEOUT);
        Ok(request.header("content-type", media_type))
    }

    /// Reads JSON from a service next to this machine, past any proxy and following no redirect.
    pub async fn get_local_json(&self, url: &str, headers: &[(&str, &str)]) -> Result<Value> {
        self.session.check_reach(url)?;
        let builder = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let client = builder.tls_certs_only([]).timeout(LOCAL_TIMEOUT).build().map_err(Error::other)?;
        rest::json_of(
            headers.iter().fold(client.get(url), |request, (name, value)| request.header(*name, *value)),
        )
        .await
    }
}

impl Token {
    /// From a reply with `access_token` and `expires_in`.
    pub fn from_oauth_reply(reply: &Value) -> Self {
        let lifetime = reply.get("expires_in").integer().map(SignedDuration::from_secs);
        let expires_at = lifetime.and_then(|lifetime| Timestamp::now().checked_add(lifetime).ok());
        Self { secret: reply.get("access_token").text().to_owned(), expires_at }
    }
}
