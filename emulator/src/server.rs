//! Serves a cloud on one loopback port: gRPC with or without TLS, and plain HTTP.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, ensure};
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use provgen_core::Value;
use provgen_runtime::grpc::message::{self, Defaults};
use provgen_runtime::grpc::{Response, serve_unary};
use provgen_runtime::tls::LocalServer;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio_rustls::TlsAcceptor;
use tonic::Status;

use crate::calls::CallLog;
use crate::calls::Traffic;
use crate::dispatch::Cloud;
use crate::faults::Faults;
use crate::oddities::take_extra_field;
use crate::operations::Operations;
use crate::store::Store;
use crate::{Blueprint, Call, Fault, FaultKind};

const TLS_HANDSHAKE: u8 = 0x16;

pub struct Options {
    /// With 0, any free one.
    pub port: u16,
    pub seed: u64,
    pub operation_time: Duration,
    pub page_size: usize,
    pub faults: Vec<Fault>,
    /// With no file, calls are kept in memory if `keep_calls` says so.
    pub calls_file: Option<PathBuf>,
    pub keep_calls: bool,
}

/// Serves on a thread of its own, until dropped.
pub struct Emulator {
    pub(crate) shared: Shared,
    /// What a TLS client must trust, as PEM.
    pub certificate: String,
    _stop: oneshot::Sender<()>,
}

/// All that the server held at one moment.
pub struct Checkpoint(Store, Operations);

#[derive(Clone)]
pub(crate) struct Shared {
    pub blueprint: &'static Blueprint,
    cloud: Arc<Mutex<Cloud>>,
}

impl Emulator {
    pub fn start(blueprint: &'static Blueprint, options: Options) -> anyhow::Result<Self> {
        let emulation = blueprint.emulation();
        for fault in &options.faults {
            let mut methods = emulation.api.services.values().flat_map(|service| &service.methods);
            ensure!(
                methods.any(|method| fault.targets(&method.full_name())),
                "the API has no method {}",
                fault.method
            );
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
            .with_context(|| format!("cannot listen on port {}", options.port))?;
        listener.set_nonblocking(true)?;
        let log = match &options.calls_file {
            Some(path) => {
                CallLog::appending_to(path).with_context(|| format!("cannot open {}", path.display()))?
            }
            None if options.keep_calls => CallLog::Memory(Vec::new()),
            None => CallLog::Off,
        };
        let mut faults = Faults::default();
        faults.named = options.faults;
        let cloud = Cloud {
            store: Store::new(emulation, options.seed, options.page_size, listener.local_addr()?.to_string()),
            behaviour: blueprint.behaviour,
            operations: Operations::new(options.operation_time),
            faults,
            unread: HashMap::new(),
            log,
            traffic: Traffic::open().context("cannot open the file that PROVGEN_TRAFFIC names")?,
            replies: HashMap::new(),
        };
        let shared = Shared { blueprint, cloud: Arc::new(Mutex::new(cloud)) };
        let tls = LocalServer::new(None)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (stop, stopped) = oneshot::channel();
        runtime.spawn(shared.clone().accept(listener, TlsAcceptor::from(tls.config)));
        std::thread::spawn(move || runtime.block_on(stopped));
        Ok(Self { shared, certificate: tls.certificate.pem(), _stop: stop })
    }

    pub fn address(&self) -> String {
        self.shared.cloud().store.address.clone()
    }

    /// The calls since this was last asked.
    pub fn take_calls(&self) -> Vec<Call> {
        match &mut self.shared.cloud().log {
            CallLog::Memory(calls) => std::mem::take(calls),
            CallLog::Off | CallLog::File(_) => Vec::new(),
        }
    }

    pub fn inject(&self, fault: Fault) {
        self.shared.cloud().faults.named.push(fault);
    }

    /// Gives this share of calls a fault of one of the kinds.
    pub fn inject_at_random(&self, rate: f64, kinds: Vec<FaultKind>, seed: u64) {
        let faults = &mut self.shared.cloud().faults;
        (faults.rate, faults.kinds, faults.seed) = (rate, kinds, seed);
    }

    /// Withdraws every fault, and lets endless operations end.
    pub fn recover(&self) {
        let mut cloud = self.shared.cloud();
        (cloud.faults, cloud.unread) = Default::default();
        cloud.operations.end_the_endless();
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let cloud = self.shared.cloud();
        Checkpoint(cloud.store.clone(), cloud.operations.clone())
    }

    pub fn roll_back(&self, Checkpoint(store, operations): &Checkpoint) {
        let mut cloud = self.shared.cloud();
        (cloud.store, cloud.operations) = (store.clone(), operations.clone());
    }

    /// Drops all that a method has made, unless it only acts on objects that others make.
    pub fn forget_all(&self, service: &str, maker: &str) {
        if self
            .shared
            .blueprint
            .emulation()
            .api
            .method(&format!("{service}.{maker}"))
            .is_some_and(|method| method.role == Some(provgen_model::Role::Create))
        {
            self.shared.cloud().store.objects.remove(service);
        }
    }

    /// Every object that exists, by its service and id.
    pub fn objects(&self) -> BTreeMap<String, BTreeMap<String, Value>> {
        self.shared.cloud().objects()
    }
}

impl Shared {
    fn cloud(&self) -> MutexGuard<'_, Cloud> {
        self.cloud.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn accept(self, listener: TcpListener, tls: TlsAcceptor) -> std::io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            tokio::spawn(self.clone().greet(listener.accept().await?.0, tls.clone()));
        }
    }

    async fn greet(self, stream: TcpStream, tls: TlsAcceptor) -> std::io::Result<()> {
        stream.set_nodelay(true)?;
        let mut first = [0];
        stream.peek(&mut first).await?;
        if first == [TLS_HANDSHAKE] {
            self.converse(tls.accept(stream).await?).await
        } else {
            self.converse(stream).await
        }
    }

    async fn converse(
        self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    ) -> std::io::Result<()> {
        let service = hyper::service::service_fn(move |request| {
            let shared = self.clone();
            async move { Ok::<_, Infallible>(shared.respond(request).await) }
        });
        let builder = hyper_util::server::conn::auto::Builder::new(TokioExecutor::new());
        builder.serve_connection(TokioIo::new(stream), service).await.map_err(std::io::Error::other)
    }

    async fn respond(&self, request: http::Request<Incoming>) -> Response {
        let (path, headers) = (request.uri().path().to_owned(), request.headers().clone());
        let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.to_owned());
        if !header("content-type").is_some_and(|media_type| media_type.starts_with("application/grpc")) {
            let (parts, body) = request.into_parts();
            let body = body.collect().await.map(|body| body.to_bytes()).unwrap_or_default();
            return self.cloud().serve_web(&parts, &body);
        }
        let mut response =
            serve_unary(request, |call| std::future::ready(self.answer(&path, call.into_inner(), &header)))
                .await;
        if let Some(name) = self.blueprint.emulation().conventions.headers.request_id.as_deref()
            && let Some(id) = headers.get(name)
        {
            response.headers_mut().insert(name, id.clone());
        }
        response
    }

    fn answer(
        &self,
        path: &str,
        body: Bytes,
        header: crate::dispatch::Header,
    ) -> Result<tonic::Response<Vec<u8>>, Status> {
        let (name, pool) = (path.trim_start_matches('/').replace('/', "."), self.blueprint.pool());
        let method = self
            .blueprint
            .emulation()
            .api
            .method(&name)
            .ok_or_else(|| Status::unimplemented(format!("the API has no method {name}")))?;
        let request = message::decode(pool, &method.request, body, Defaults::Omitted)
            .map_err(Status::invalid_argument)?;
        let mut reply = self.cloud().call(method, request, header)?.without_unknowns();
        let extra = take_extra_field(&mut reply);
        let mut encoded = message::encode(pool, &method.reply, &reply)
            .map_err(|cause| Status::internal(format!("the emulator's reply is wrong: {cause}")))?;
        encoded.extend(extra);
        Ok(tonic::Response::new(encoded))
    }
}
