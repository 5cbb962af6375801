//! The process: its port, and its end.

use std::convert::Infallible;
use std::error::Error;
use std::net::SocketAddr;
use std::sync::Arc;

use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::net::{TcpListener, TcpStream};

use super::service::Service;
use crate::grpc::serve_unary;
use crate::tables::Provider;

pub(crate) async fn serve(provider: &'static Provider) -> Result<(), Box<dyn Error>> {
    // Flags for logging and tracing may come before the engine's address.
    let engine = std::env::args_os().filter_map(|word| word.to_str()?.parse::<SocketAddr>().ok()).next_back();
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?.port());

    // Pulumi cancels the work, waits for the answers, and then ends the process with an interrupt.
    let service = Arc::new(Service::new(provider, engine));
    let mut interrupted = std::pin::pin!(tokio::signal::ctrl_c());
    loop {
        let (stream, _) = tokio::select! {
            accepted = listener.accept() => accepted?,
            ended = &mut interrupted => return Ok(ended?),
        };
        stream.set_nodelay(true)?;
        tokio::spawn(converse(stream, service.clone()));
    }
}

async fn converse(stream: TcpStream, service: Arc<Service>) {
    let answer = hyper::service::service_fn(move |request: http::Request<_>| {
        let service = service.clone();
        async move {
            let path = request.uri().path().to_owned();
            Ok::<_, Infallible>(serve_unary(request, |call| service.answer(&path, call.into_inner())).await)
        }
    });
    let mut builder = hyper::server::conn::http2::Builder::new(TokioExecutor::new());
    if let Err(error) =
        builder.max_concurrent_streams(None).serve_connection(TokioIo::new(stream), answer).await
    {
        tracing::debug!("Pulumi's connection ended: {error}");
    }
}
