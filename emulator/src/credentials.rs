//! Who may call. Every secret of every way to authenticate is the emulator's one token.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use provgen_core::Value;
use provgen_model::conventions::Auth;
use tonic::Status;

use crate::dispatch::{Cloud, Header};
use crate::hooks::Result;

const CLIENT_TOKEN_SECONDS: i64 = 3600;

impl Cloud {
    pub fn check_credentials(&self, header: Header) -> Result<()> {
        let is_token = |name: &str, prefix: &str| {
            header(name).is_some_and(|value| {
                value.strip_prefix(prefix).is_some_and(|token| self.store.tokens.contains(token))
            })
        };
        let is_accepted = |way: &Auth| match way {
            Auth::Bearer { .. } | Auth::ClientCredentials { .. } => is_token("authorization", "Bearer "),
            Auth::Header { name, prefix, .. } => is_token(name, prefix),
            Auth::Query { name, .. } => is_token(&format!("?{name}"), ""),
            Auth::Basic { .. } => self.has_password(header),
        };
        let emulation = self.store.emulation;
        let is_allowed = emulation.settings.token.is_none()
            || emulation.conventions.ways_to_authenticate().iter().any(is_accepted);
        is_allowed
            .then_some(())
            .ok_or_else(|| Status::unauthenticated("the credentials are missing or not valid"))
    }

    /// Whatever a call has in the places where this cloud takes credentials.
    pub fn credentials_in(&self, header: Header) -> Vec<String> {
        let place = |way: &Auth| match way {
            Auth::Header { name, .. } => name.clone(),
            Auth::Query { name, .. } => format!("?{name}"),
            Auth::Bearer { .. } | Auth::ClientCredentials { .. } | Auth::Basic { .. } => {
                "authorization".to_owned()
            }
        };
        let places: std::collections::BTreeSet<String> =
            self.store.emulation.conventions.ways_to_authenticate().iter().map(place).collect();
        places.iter().filter_map(|place| header(place)).collect()
    }

    pub fn is_key_in_query(&self, parameter: &str) -> bool {
        self.store
            .emulation
            .conventions
            .auth
            .iter()
            .any(|way| matches!(way, Auth::Query { name, .. } if name == parameter))
    }

    /// OAuth 2's client credentials grant.
    pub fn issue_client_token(&mut self, header: Header, body: &[u8]) -> Result<Value> {
        if !self.has_password(header)
            || !form_urlencoded::parse(body)
                .any(|(name, value)| name == "grant_type" && value == "client_credentials")
        {
            return Err(Status::unauthenticated("the client or its grant is not valid"));
        }
        let token = self.store.new_id();
        self.store.accept_token(&token);
        Ok(Value::object([
            ("access_token", token.into()),
            ("token_type", "Bearer".into()),
            ("expires_in", CLIENT_TOKEN_SECONDS.into()),
        ]))
    }

    fn has_password(&self, header: Header) -> bool {
        let password = || {
            let decoded = BASE64_STANDARD.decode(header("authorization")?.strip_prefix("Basic ")?).ok()?;
            Some(String::from_utf8(decoded).ok()?.split_once(':')?.1.to_owned())
        };
        password().is_some_and(|password| self.store.emulation.settings.token == Some(password))
    }
}
