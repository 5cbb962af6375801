//! Routes Pulumi's calls, and answers those about the provider and its functions.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};

use bytes::Bytes;
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use prost::Message;
use provgen_core::Value;
use tonic::Status;

use super::properties::{decode, encode};
use super::{calls, inputs, messages, names, schema, secrets, values, wire};
use crate::client::Session;
use crate::grpc::Raw;
use crate::tables::{Attribute, Provider, Resource};
use crate::{Diagnostics, Severity, engine};

/// In Pulumi's numbering of log levels.
const WARNING: i32 = 2;

pub(super) struct Service {
    provider: &'static Provider,
    /// Where Pulumi takes messages for the user.
    engine: Option<SocketAddr>,
    session: Mutex<Option<Arc<Session>>>,
}

impl Service {
    pub fn new(provider: &'static Provider, engine: Option<SocketAddr>) -> Self {
        Self { provider, engine, session: Mutex::default() }
    }

    pub async fn answer(&self, path: &str, body: Bytes) -> Result<tonic::Response<Vec<u8>>, Status> {
        let reply = match path.strip_prefix("/pulumirpc.ResourceProvider/").unwrap_or(path) {
            "GetPluginInfo" => wire::InfoReply { version: self.provider.version.to_owned() }.encode_to_vec(),
            "GetSchema" => schema::of_provider(self.provider).map_err(Status::internal)?,
            "CheckConfig" => self.check_config(parse(body)?).encode_to_vec(),
            "Configure" => self.configure(parse(body)?).await?.encode_to_vec(),
            "Invoke" => self.invoke(parse(body)?).await?.encode_to_vec(),
            "Check" => calls::check(self, parse(body)?).await?.encode_to_vec(),
            "Diff" => calls::diff(self, parse(body)?).await?.encode_to_vec(),
            "Create" => calls::create(self, parse(body)?).await?.encode_to_vec(),
            "Read" => calls::read(self, parse(body)?).await?.encode_to_vec(),
            "Update" => calls::update(self, parse(body)?).await?.encode_to_vec(),
            "Delete" => calls::delete(self, parse(body)?).await.map(|()| Vec::new())?,
            "Cancel" => {
                self.session(&[]).iter().for_each(|session| session.interrupt());
                Vec::new()
            }
            // Without `DiffConfig`, Pulumi takes new settings with no resource replaced.
            other => return Err(Status::unimplemented(format!("this provider does not serve {other}"))),
        };
        Ok(tonic::Response::new(reply))
    }

    /// Its errors will quote no secret of these bags.
    pub fn session(&self, bags: &[&Value]) -> Result<Arc<Session>, Status> {
        let session = self.session.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let session = session.ok_or_else(|| Status::failed_precondition("the provider is not configured"))?;
        let keep = |text: &str| session.keep_secret(text);
        bags.iter().for_each(|bag| secrets::each_text(bag, false, &keep));
        Ok(session)
    }

    /// A URN is `urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME`.
    pub fn resource(&self, urn: &str) -> Result<&'static Resource, Status> {
        let token = urn.split("::").nth(2).and_then(|types| types.rsplit('$').next()).unwrap_or(urn);
        names::resource_named(self.provider, token)
            .ok_or_else(|| Status::not_found(format!("this provider has no resource {token}")))
    }

    /// Shows the warnings, and fails if there is an error.
    pub async fn report(
        &self,
        urn: &str,
        attributes: &[Attribute],
        found: &Diagnostics,
    ) -> Result<(), Status> {
        for warning in messages::texts(attributes, found, Severity::Warning) {
            if self.log(urn, &warning).await.is_none() {
                eprintln!("warning: {warning}");
            }
        }
        match messages::texts(attributes, found, Severity::Error) {
            errors if errors.is_empty() => Ok(()),
            errors => Err(Status::unknown(errors.join("\n"))),
        }
    }

    async fn log(&self, urn: &str, warning: &str) -> Option<()> {
        let connections = Client::builder(TokioExecutor::new()).http2_only(true).build_http();
        let origin = format!("http://{}", self.engine?).parse().ok()?;
        let mut client = tonic::client::Grpc::with_origin(connections, origin);
        let entry = wire::LogRequest { severity: WARNING, message: warning.to_owned(), urn: urn.to_owned() };
        let method = http::uri::PathAndQuery::from_static("/pulumirpc.Engine/Log");
        client.unary(tonic::Request::new(entry.encode_to_vec()), method, Raw).await.ok().map(drop)
    }

    fn check_config(&self, request: wire::CheckRequest) -> wire::CheckedReply {
        let (arguments, mut given, mut found) =
            (self.provider.arguments, decode(request.inputs), Diagnostics::default());
        let config = inputs::settings(self.provider, &given, &mut found);
        if !found.has_errors() {
            found = engine::validate_attributes(arguments, &config);
        }
        secrets::mark(arguments, &mut given, &[]);
        wire::CheckedReply { properties: encode(&given), failures: messages::failures(arguments, &found) }
    }

    async fn configure(&self, request: wire::ConfigureRequest) -> Result<wire::ConfigureReply, Status> {
        let mut found = Diagnostics::default();
        let config = inputs::settings(self.provider, &decode(request.arguments), &mut found);
        let environment = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        match Session::new(self.provider, &config, environment.collect()) {
            Ok(session) => {
                *self.session.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(session))
            }
            Err(problems) => found.0.extend(problems.0),
        }
        self.report("", self.provider.arguments, &found).await?;
        Ok(wire::ConfigureReply { accepts_secrets: true, supports_preview: true })
    }

    async fn invoke(&self, request: wire::InvokeRequest) -> Result<wire::CheckedReply, Status> {
        let (token, arguments) = (request.token, decode(request.arguments));
        let source = (self.provider.data_sources.iter())
            .find(|source| names::function_token(self.provider, source) == token)
            .ok_or_else(|| Status::not_found(format!("this provider has no function {token}")))?;
        let (attributes, mut found) = (source.attributes, Diagnostics::default());
        let config = values::from_inputs(attributes, &secrets::revealed(&arguments), &mut found);
        if !found.has_errors() {
            found = engine::validate_lookup(source, &config);
        }
        if found.has_errors() {
            return Ok(wire::CheckedReply {
                properties: None,
                failures: messages::failures(attributes, &found),
            });
        }
        // In a preview, an argument may come from a resource that is yet to be made.
        let state = if config.is_wholly_known() {
            let outcome = engine::look_up(&*self.session(&[&arguments])?, source, &config).await;
            found.0.extend(outcome.diagnostics.0);
            outcome.state
        } else {
            Value::object(attributes.iter().map(|attribute| (attribute.name, Value::Unknown)))
        };
        self.report("", attributes, &found).await?;
        let mut result = values::to_pulumi(attributes, &state);
        secrets::mark(attributes, &mut result, &[&arguments]);
        Ok(wire::CheckedReply { properties: encode(&result), failures: Vec::new() })
    }
}

fn parse<M: Message + Default>(body: Bytes) -> Result<M, Status> {
    M::decode(body).map_err(|error| Status::invalid_argument(error.to_string()))
}
