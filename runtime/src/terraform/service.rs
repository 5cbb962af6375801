//! Routes the CLI's calls, and answers those about the provider and its data sources.

use std::sync::{Arc, Mutex, PoisonError};

use bytes::Bytes;
use prost::Message;
use provgen_core::{Path, Value};
use tokio::sync::Notify;
use tokio::sync::mpsc::Receiver;
use tonic::Status;

use super::{diagnostics, ephemeral, identity, listing, moving, outdated, resources, schema, values, wire};
use crate::client::Session;
use crate::tables::{DataSource, Provider, Resource};
use crate::{Diagnostics, engine};

pub(super) struct Service {
    provider: &'static Provider,
    session: Mutex<Option<Arc<Session>>>,
    pub shutdown: Notify,
}

impl Service {
    pub fn new(provider: &'static Provider) -> Self {
        Self { provider, session: Mutex::default(), shutdown: Notify::new() }
    }

    pub async fn answer(&self, path: &str, body: Bytes) -> Result<tonic::Response<Vec<u8>>, Status> {
        let reply = match path.strip_prefix("/tfplugin6.Provider/").unwrap_or(path) {
            "GetProviderSchema" => schema::of_provider(self.provider),
            "ValidateProviderConfig" => self.validate_provider(&parse(body)?)?.encode_to_vec(),
            "ConfigureProvider" => self.configure(&parse(body)?)?.encode_to_vec(),
            "ValidateDataResourceConfig" => {
                let request: wire::ConfigRequest = parse(body)?;
                validate_lookup(self.data_source(&request.type_name)?, &request)?.encode_to_vec()
            }
            "ValidateEphemeralResourceConfig" => {
                let request: wire::ConfigRequest = parse(body)?;
                validate_lookup(self.ephemeral(&request.type_name)?, &request)?.encode_to_vec()
            }
            "OpenEphemeralResource" => ephemeral::open(self, &parse(body)?).await?.encode_to_vec(),
            // Opening one takes no lease.
            "RenewEphemeralResource" | "CloseEphemeralResource" => Vec::new(),
            "GetResourceIdentitySchemas" => identity::schemas(self.provider).encode_to_vec(),
            "UpgradeResourceIdentity" => identity::upgrade().encode_to_vec(),
            "ValidateListResourceConfig" => listing::validate(self, &parse(body)?)?.encode_to_vec(),
            "GenerateResourceConfig" => resources::generate_config(self, &parse(body)?)?.encode_to_vec(),
            "ReadDataSource" => self.read_data_source(&parse(body)?).await?.encode_to_vec(),
            "ValidateResourceConfig" => resources::validate(self, &parse(body)?)?.encode_to_vec(),
            "UpgradeResourceState" => moving::upgrade(self, parse(body)?)?.encode_to_vec(),
            "MoveResourceState" => moving::move_state(self, parse(body)?)?.encode_to_vec(),
            "ImportResourceState" => resources::import(self, parse(body)?).await?.encode_to_vec(),
            "ReadResource" => resources::read(self, &parse(body)?).await?.encode_to_vec(),
            "PlanResourceChange" => resources::plan(self, &parse(body)?)?.encode_to_vec(),
            "ApplyResourceChange" => resources::apply(self, &parse(body)?).await?.encode_to_vec(),
            "StopProvider" => {
                self.session().iter().for_each(|session| session.interrupt());
                Vec::new()
            }
            "/plugin.GRPCController/Shutdown" => {
                self.shutdown.notify_one();
                Vec::new()
            }
            other => return Err(Status::unimplemented(format!("this provider does not serve {other}"))),
        };
        Ok(tonic::Response::new(reply))
    }

    pub fn list(&self, body: Bytes) -> Result<Receiver<Vec<u8>>, Status> {
        listing::start(self, &parse(body)?)
    }

    pub fn session(&self) -> Result<Arc<Session>, Status> {
        let session = self.session.lock().unwrap_or_else(PoisonError::into_inner).clone();
        session.ok_or_else(|| Status::failed_precondition("the provider is not configured"))
    }

    pub fn resource(&self, name: &str) -> Result<&'static Resource, Status> {
        self.provider
            .resource(name)
            .ok_or_else(|| Status::not_found(format!("this provider has no resource {name}")))
    }

    fn data_source(&self, name: &str) -> Result<&'static DataSource, Status> {
        self.provider
            .data_source(name)
            .ok_or_else(|| Status::not_found(format!("this provider has no data source {name}")))
    }

    pub fn ephemeral(&self, name: &str) -> Result<&'static DataSource, Status> {
        self.provider
            .ephemeral(name)
            .ok_or_else(|| Status::not_found(format!("this provider has no ephemeral resource {name}")))
    }

    fn validate_provider(
        &self,
        request: &wire::ValidateProviderRequest,
    ) -> Result<wire::ValidateProviderReply, Status> {
        let arguments = self.provider.arguments;
        let found = engine::validate_attributes(arguments, &values::decode(arguments, &request.config)?);
        Ok(wire::ValidateProviderReply { diagnostics: diagnostics::convert(arguments, found) })
    }

    fn configure(&self, request: &wire::ConfigureRequest) -> Result<wire::DiagnosticsReply, Status> {
        let arguments = self.provider.arguments;
        let environment = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        let found = match Session::new(
            self.provider,
            &values::decode(arguments, &request.config)?,
            environment.collect(),
        ) {
            Ok(session) => {
                *self.session.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(session));
                Diagnostics::default()
            }
            Err(found) => found,
        };
        Ok(wire::DiagnosticsReply { diagnostics: diagnostics::convert(arguments, found) })
    }

    async fn read_data_source(&self, request: &wire::ConfigRequest) -> Result<wire::StateReply, Status> {
        let source = self.data_source(&request.type_name)?;
        let config: Value = values::decode(source.attributes, &request.config)?;
        let outcome = engine::look_up(&*self.session()?, source, &config).await;
        Ok(wire::StateReply {
            state: values::encode(source.attributes, &outcome.state, Value::NULL),
            diagnostics: diagnostics::convert(source.attributes, outcome.diagnostics),
            ..Default::default()
        })
    }
}

fn validate_lookup(
    source: &DataSource,
    request: &wire::ConfigRequest,
) -> Result<wire::DiagnosticsReply, Status> {
    let config = values::as_given(&request.config)?;
    let mut found = engine::validate_lookup(source, &values::from_terraform(source.attributes, &config));
    outdated::warn_of_type(&request.type_name, source.name, &source.history, &mut found);
    outdated::check(source.attributes, &config, &Path::default(), &mut found);
    Ok(wire::DiagnosticsReply { diagnostics: diagnostics::convert(source.attributes, found) })
}

fn parse<M: Message + Default>(body: Bytes) -> Result<M, Status> {
    M::decode(body).map_err(|error| Status::invalid_argument(error.to_string()))
}
