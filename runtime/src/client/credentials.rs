//! Gets a token once, and again when it is about to expire.

use std::time::Duration;

use provgen_core::Value;
use provgen_core::time::{SignedDuration, Timestamp};

use super::Client;
use crate::{Error, ErrorKind, Result};

const RENEWAL_MARGIN: SignedDuration = SignedDuration::from_mins(1);
const LOCAL_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Token {
    pub secret: String,
    pub expires_at: Option<Timestamp>,
}

impl Client<'_> {
    /// The bearer token. Without an `authenticate` hook, it is the `token` argument, if any.
    pub(super) async fn token(&self) -> Result<String> {
        let Some(authenticate) = self.session.provider.hooks.authenticate else {
            return Ok(self.session.settings().get("token").text().to_owned());
        };
        let mut cached = self.session.token.lock().await;
        let is_fresh =
            |token: &&Token| token.expires_at.is_none_or(|end| Timestamp::now() + RENEWAL_MARGIN < end);
        if let Some(token) = cached.as_ref().filter(is_fresh) {
            return Ok(token.secret.clone());
        }
        // A key that is "not found" must not pass for a missing object.
        let token =
            authenticate(self).await.map_err(|error| Error::other(error.during("cannot authenticate")))?;
        self.session.keep_secret(&token.secret);
        Ok(cached.insert(token).secret.clone())
    }

    pub(super) async fn forget_token(&self, refused: &str) {
        self.session.token.lock().await.take_if(|token| token.secret == refused);
    }

    /// Reads JSON from a service next to this machine, past any proxy and following no redirect.
    pub async fn get_local_json(&self, url: &str, headers: &[(&str, &str)]) -> Result<Value> {
        let failed = |error: reqwest::Error| Error::from_chain(ErrorKind::Other, &error);
        let builder = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let client = builder.tls_certs_only([]).timeout(LOCAL_TIMEOUT).build().map_err(failed)?;
        let request =
            headers.iter().fold(client.get(url), |request, (name, value)| request.header(*name, *value));
        let response = request.send().await.map_err(failed)?;
        if !response.status().is_success() {
            return Err(Error::other(format!("{url} answered {}", response.status())));
        }
        Value::from_json(&response.text().await.map_err(failed)?).map_err(Error::other)
    }
}

/// Reads a credential that is given as JSON text, or as the path of a JSON file (`~` allowed).
pub fn path_or_content(given: &str) -> Result<Value> {
    let given = given.trim_start_matches('\u{feff}').trim();
    let text = if given.starts_with('{') {
        given.to_owned()
    } else {
        let in_home = given.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        std::fs::read_to_string(in_home.unwrap_or_else(|| given.into()))
            .map_err(|error| Error::other(format!("it is neither JSON nor a readable file: {error}")))?
    };
    Value::from_json(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| Error::other(format!("it is not JSON: {cause}")))
}
