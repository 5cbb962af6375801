//! Sends one call over gRPC.

use std::collections::HashMap;
use std::error::Error as _;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use prost_reflect::DescriptorPool;
use tonic::metadata::MetadataMap;
use tonic::{Code, Status};

use super::message::{self, Defaults};
use super::raw::{MAX_MESSAGE_BYTES, Raw};
use crate::client::{Answer, Call, Transport, base_url};
use crate::tables::Service;
use crate::tls::Trust;
use crate::{BoxFuture, Error, ErrorKind, Result, tls};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

pub(crate) struct GrpcTransport {
    connections: Client<HttpsConnector<HttpConnector>, tonic::body::Body>,
    plaintext: bool,
    pools: Mutex<HashMap<&'static str, DescriptorPool>>,
}

impl GrpcTransport {
    pub fn new(plaintext: bool, trust: &Trust) -> Result<Self> {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        tcp.set_connect_timeout(Some(CONNECT_TIMEOUT));
        // Without TLS, there is no call to load the system's authorities.
        let builder = HttpsConnectorBuilder::new().with_tls_config(tls::client_config(if plaintext {
            &Trust::Any
        } else {
            trust
        })?);
        let connector = builder.https_or_http().enable_http2().wrap_connector(tcp);
        let connections = Client::builder(TokioExecutor::new())
            .http2_only(true)
            .timer(TokioTimer::new())
            .pool_timer(TokioTimer::new())
            .build(connector);
        Ok(Self { connections, plaintext, pools: Mutex::default() })
    }

    fn pool(&self, service: &'static Service) -> Result<DescriptorPool> {
        let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
        if !pools.contains_key(service.name) {
            pools.insert(service.name, DescriptorPool::decode(service.descriptors).map_err(Error::other)?);
        }
        Ok(pools[service.name].clone())
    }

    async fn exchange(
        &self,
        call: Call<'_>,
        reply_headers: &mut http::HeaderMap,
    ) -> Result<provgen_core::Value> {
        let method = call.method;
        let body = message::encode(&self.pool(method.service)?, method.request, call.request)
            .map_err(Error::other)?;
        let not_an_address = |_| Error::other(format!("`{}` is not of the form host:port", call.address));
        let origin = base_url(call.address, self.plaintext).parse().map_err(not_an_address)?;
        let path = format!("/{}/{}", method.service.name, method.name).parse().map_err(Error::other)?;

        let mut request = tonic::Request::new(body);
        *request.metadata_mut() = MetadataMap::from_headers(call.headers);
        let mut client = tonic::client::Grpc::with_origin(self.connections.clone(), origin)
            .max_decoding_message_size(MAX_MESSAGE_BYTES);
        match client.unary(request, path, Raw).await {
            Ok(response) => {
                let (metadata, body, _) = response.into_parts();
                *reply_headers = metadata.into_headers();
                message::decode(&self.pool(call.reply_types)?, method.reply, body, Defaults::Filled)
                    .map_err(Error::other)
            }
            Err(status) => {
                *reply_headers = status.metadata().clone().into_headers();
                Err(classify(&status, call.address, method.mutating))
            }
        }
    }
}

impl Transport for GrpcTransport {
    fn send<'a>(&'a self, call: Call<'a>) -> BoxFuture<'a, Answer> {
        Box::pin(async move {
            let mut headers = http::HeaderMap::new();
            Answer { result: self.exchange(call, &mut headers).await, headers, is_accepted: false }
        })
    }
}

fn classify(status: &Status, address: &str, is_mutating: bool) -> Error {
    // Only a status made on this side, from a broken connection, has a source.
    match status.source() {
        Some(cause) => {
            Error::from_chain(ErrorKind::Unavailable, cause).during(format!("cannot reach {address}"))
        }
        // A write may have met a quota on objects, which no wait lifts. A read can only have met a rate limit.
        None if status.code() == Code::ResourceExhausted && !is_mutating => {
            Error { kind: ErrorKind::Throttled, ..Error::from_status(status.code(), status.message()) }
        }
        None => Error::from_status(status.code(), status.message()),
    }
}

impl Error {
    /// From a `google.rpc.Code`, which operations carry whatever the transport.
    pub(crate) fn from_status(code: impl Into<Code>, message: &str) -> Self {
        let code = code.into();
        let kind = match code {
            Code::NotFound => ErrorKind::NotFound,
            Code::AlreadyExists => ErrorKind::AlreadyExists,
            Code::InvalidArgument => ErrorKind::Invalid,
            Code::Unauthenticated => ErrorKind::Unauthenticated,
            Code::Unavailable | Code::DeadlineExceeded => ErrorKind::Unavailable,
            _ => ErrorKind::Other,
        };
        Self::new(kind, format_args!("{code:?}: {message}"))
    }
}
