//! A configured provider: its settings, and what its calls share.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use provgen_core::{Path, Primitive, Value};
use tokio::sync::{OnceCell, OwnedMutexGuard};
use tokio_util::sync::CancellationToken;

use super::{Environment, SANDBOX_VARIABLE, Token, Transport, base_url, is_loopback};
use crate::grpc::GrpcTransport;
use crate::rest::RestTransport;
use crate::tables::{Attribute, Method, Provider};
use crate::tls::Trust;
use crate::{Diagnostics, Error, Result};

pub struct Session {
    pub provider: &'static Provider,
    settings: Value,
    environment: Environment,
    pub(super) interrupt: CancellationToken,
    pub(super) trace_id: String,
    /// What every pause is divided by.
    pub(super) haste: u32,
    pub(super) token: tokio::sync::Mutex<Option<Token>>,
    pub(super) addresses: OnceCell<HashMap<String, String>>,
    grpc: OnceLock<Result<Box<dyn Transport>>>,
    rest: OnceLock<RestTransport>,
    turns: Mutex<HashMap<String, Arc<tokio::sync::Mutex<()>>>>,
    secrets: Mutex<HashSet<String>>,
}

impl Session {
    /// Makes no call. An argument beats its variable, which beats its default, unless a hook says otherwise.
    pub fn new(
        provider: &'static Provider,
        config: &Value,
        environment: Environment,
    ) -> std::result::Result<Self, Diagnostics> {
        let mut diagnostics = Diagnostics::default();
        let mut settings = Value::empty_object();
        for argument in provider.arguments {
            let value = match config.get(argument.name) {
                given if !given.is_null() && *given != "".into() => given.clone(),
                _ => from_environment(provider, argument, &environment, &mut diagnostics)
                    .or_else(|| argument.default_value())
                    .unwrap_or_default(),
            };
            settings.set(argument.name, value);
        }
        if let Some(Err(error)) =
            provider.hooks.configure.map(|configure| configure(config, &environment, &mut settings))
        {
            diagnostics.error(&Path::default(), "Cannot configure the provider", error.message);
        }
        let mut secrets = HashSet::new();
        for argument in provider.arguments {
            let value = settings.get(argument.name);
            secrets.extend(spellings(value.text()).filter(|_| argument.sensitive));
            for broken in argument.rules.iter().filter(|rule| !rule.allows(value)) {
                let detail =
                    format!("Wherever `{}` is set, {}.", argument.name, broken.describe(None, false));
                diagnostics.error(&Path::default(), format!("Invalid {}", argument.name), detail);
            }
        }
        if diagnostics.has_errors() {
            return Err(diagnostics);
        }
        Ok(Self {
            provider,
            settings,
            environment,
            interrupt: CancellationToken::new(),
            haste: 1,
            trace_id: uuid::Uuid::new_v4().to_string(),
            token: tokio::sync::Mutex::default(),
            addresses: OnceCell::new(),
            grpc: OnceLock::new(),
            rest: OnceLock::new(),
            turns: Mutex::default(),
            secrets: Mutex::new(secrets),
        })
    }

    /// For tests, whose server is never really busy: pauses take a hundredth of their time.
    pub fn hurried(self) -> Self {
        Self { haste: 100, ..self }
    }

    /// Every argument of the provider. One that comes from a resource yet to be made is unknown.
    pub fn settings(&self) -> &Value {
        &self.settings
    }

    /// An environment variable, unless it is empty.
    pub fn variable(&self, name: &str) -> Option<&str> {
        self.environment.variable(name)
    }

    /// Whether the settings that calls need are known. A default scope is not one of them.
    pub fn can_call(&self) -> bool {
        self.settings
            .entries()
            .all(|(name, value)| !value.is_unknown() || self.provider.scopes.contains(&name.as_str()))
    }

    /// An address in a configuration beats a sandbox's, and would get real credentials, maybe without TLS.
    pub(crate) fn check_reach(&self, address: &str) -> Result<()> {
        if self.variable(SANDBOX_VARIABLE).is_some() && !is_loopback(&base_url(address, false)) {
            return Err(Error::other(format!(
                "{address} is outside the sandbox; take that address out of the provider block"
            )));
        }
        Ok(())
    }

    /// Ends every wait. A mutating call that is under way still gets its answer.
    pub fn interrupt(&self) {
        self.interrupt.cancel();
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.is_cancelled()
    }

    /// Waits until no other work holds the same key.
    pub async fn take_turn(&self, key: &str) -> OwnedMutexGuard<()> {
        let turn = self
            .turns
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(key.to_owned())
            .or_default()
            .clone();
        turn.lock_owned().await
    }

    /// Keeps a text out of all later errors.
    pub fn keep_secret(&self, secret: &str) {
        let mut secrets = self.secrets.lock().unwrap_or_else(PoisonError::into_inner);
        secrets.extend(spellings(secret));
    }

    /// Servers quote requests in their errors, secrets and all.
    pub fn redact(&self, message: &str) -> String {
        let secrets = self.secrets.lock().unwrap_or_else(PoisonError::into_inner);
        let mut present: Vec<&String> = secrets.iter().filter(|secret| !secret.is_empty()).collect();
        present.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        present.into_iter().fold(message.to_owned(), |message, secret| message.replace(secret, "(sensitive)"))
    }

    pub(super) fn transport(&self, method: &Method) -> Result<&dyn Transport> {
        if method.http.is_some() {
            return Ok(self.rest());
        }

        let transport =
            self.grpc.get_or_init(|| Ok(Box::new(GrpcTransport::new(self.is_plaintext(), &self.trust())?)));
        transport.as_deref().map_err(Clone::clone)
    }

    pub(crate) fn rest(&self) -> &RestTransport {
        self.rest.get_or_init(|| RestTransport::new(self.is_plaintext(), self.trust()))
    }

    pub(crate) fn is_plaintext(&self) -> bool {
        self.settings.get("plaintext").is_true()
    }

    pub(crate) fn trust(&self) -> Trust {
        match self.settings.get("insecure").is_true() {
            true => Trust::Any,
            false => Trust::SystemAnd(self.settings.get("ca_certs").text().to_owned()),
        }
    }
}

fn from_environment(
    provider: &Provider,
    argument: &'static Attribute,
    environment: &Environment,
    diagnostics: &mut Diagnostics,
) -> Option<Value> {
    let (_, variable) = provider.variables.iter().find(|(name, _)| *name == argument.name)?;
    let text = environment.variable(variable)?;
    let primitive = argument.codec()?.primitive();
    let parsed = match (primitive, text.to_ascii_lowercase().as_str()) {
        (Primitive::Text, _) => Some(text.into()),
        (Primitive::Number, _) => text.parse().ok().map(Value::Number),
        (Primitive::Bool, "true" | "1") => Some(true.into()),
        (Primitive::Bool, "false" | "0") => Some(false.into()),
        (Primitive::Bool | Primitive::TextMap, _) => None,
    };
    if parsed.is_none() {
        let detail = format!("{variable} must be a {}.", primitive.name());
        diagnostics.error(&Path::default(), "Invalid environment variable", detail);
    }
    parsed
}

/// A secret as it is, as JSON holds it, and as JSON holds that when a server quotes a request.
fn spellings(secret: &str) -> impl Iterator<Item = String> {
    let in_json = |text: &String| {
        Value::from(text.as_str()).to_string().strip_prefix('"')?.strip_suffix('"').map(str::to_owned)
    };
    std::iter::successors(Some(secret.to_owned()), in_json).take(3)
}
