//! The process: its handshake with the CLI, its socket, and its end.

use std::convert::Infallible;
use std::env;
use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use hyper_util::rt::{TokioExecutor, TokioIo};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::TlsAcceptor;

use super::service::Service;
use crate::grpc::{serve_stream, serve_unary};
use crate::tables::Provider;
use crate::tls::LocalServer;

const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

pub fn main(provider: &'static Provider) -> ExitCode {
    if env::var("TF_PLUGIN_MAGIC_COOKIE").as_deref() != Ok(COOKIE) {
        eprintln!(
            "This is the {} provider, version {}. Terraform or OpenTofu starts it.",
            provider.name, provider.version
        );
        return ExitCode::FAILURE;
    }
    crate::process::run(serve(provider))
}

async fn serve(provider: &'static Provider) -> Result<(), Box<dyn Error>> {
    let _survives_interrupts = platform::catch_interrupts()?;
    let tls = match env::var("PLUGIN_CLIENT_CERT").ok().filter(|pem| !pem.is_empty()) {
        Some(pem) => Some(LocalServer::new(Some(CertificateDer::from_pem_slice(pem.as_bytes())?))?),
        None => None,
    };
    let (listener, address, _place) = platform::listen().await?;
    let certificate = tls.as_ref().map(|tls| BASE64_STANDARD_NO_PAD.encode(tls.certificate.der()));
    println!("1|6|{address}|grpc|{}", certificate.unwrap_or_default());

    let service = Arc::new(Service::new(provider));
    let acceptor = tls.map(|tls| TlsAcceptor::from(tls.config));
    loop {
        let (stream, _) = tokio::select! {
            accepted = listener.accept() => accepted?,
            () = service.shutdown.notified() => return Ok(()),
        };
        let (service, acceptor) = (service.clone(), acceptor.clone());
        tokio::spawn(async move {
            match acceptor {
                None => converse(stream, service).await,
                Some(acceptor) => match acceptor.accept(stream).await {
                    Ok(stream) => converse(stream, service).await,
                    // The CLI reports every TLS fault as "Plugin did not respond".
                    Err(error) => eprintln!("[ERROR] refused a connection: {error}"),
                },
            }
        });
    }
}

async fn converse(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, service: Arc<Service>) {
    let answer = hyper::service::service_fn(move |request: http::Request<_>| {
        let service = service.clone();
        async move {
            let path = request.uri().path().to_owned();
            let response = match path.as_str() {
                "/tfplugin6.Provider/ListResource" => serve_stream(request, |body| service.list(body)).await,
                _ => serve_unary(request, |call| service.answer(&path, call.into_inner())).await,
            };
            Ok::<_, Infallible>(response)
        }
    });
    let mut builder = hyper::server::conn::http2::Builder::new(TokioExecutor::new());
    if let Err(error) =
        builder.max_concurrent_streams(None).serve_connection(TokioIo::new(stream), answer).await
    {
        tracing::debug!("the CLI's connection ended: {error}");
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::Permissions;
    use std::io;
    use std::os::unix::fs::PermissionsExt;

    use tempfile::TempDir;
    use tokio::net::UnixListener;
    use tokio::signal::unix::{Signal, SignalKind, signal};

    /// A socket's path holds about 100 bytes.
    const MAX_FOLDER_LENGTH: usize = 70;

    /// Ctrl-C reaches the whole process group. The CLI then asks us to stop, and saves the state.
    pub fn catch_interrupts() -> io::Result<Signal> {
        signal(SignalKind::interrupt())
    }

    /// The socket lasts as long as the folder that is returned.
    pub async fn listen() -> io::Result<(UnixListener, String, TempDir)> {
        let parent = Some(std::env::temp_dir()).filter(|path| path.as_os_str().len() <= MAX_FOLDER_LENGTH);
        let mut builder = tempfile::Builder::new();
        builder.prefix("provider").permissions(Permissions::from_mode(0o700));
        let folder = builder.tempdir_in(parent.unwrap_or_else(|| "/tmp".into()))?;
        let path = folder.path().join("socket");
        Ok((UnixListener::bind(&path)?, format!("unix|{}", path.display()), folder))
    }
}

#[cfg(windows)]
mod platform {
    use std::io;

    use tokio::net::TcpListener;
    use tokio::signal::windows::{CtrlC, ctrl_c};

    pub fn catch_interrupts() -> io::Result<CtrlC> {
        ctrl_c()
    }

    pub async fn listen() -> io::Result<(TcpListener, String, ())> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let address = format!("tcp|{}", listener.local_addr()?);
        Ok((listener, address, ()))
    }
}
