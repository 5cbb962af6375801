//! gRPC over undecoded messages, so that no service needs generated code.

use bytes::{Buf, BufMut, Bytes};
use hyper::body::Incoming;
use tokio::sync::mpsc::Receiver;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;
use tonic::Status;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};

pub(super) const MAX_MESSAGE_BYTES: usize = 256 << 20;

pub type Response = http::Response<tonic::body::Body>;

pub(crate) struct Raw;

impl Codec for Raw {
    type Encode = Vec<u8>;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Raw {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, message: Vec<u8>, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put_slice(&message);
        Ok(())
    }
}

impl Decoder for Raw {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }
}

/// Answers one HTTP/2 request as a unary call.
pub async fn serve_unary<F>(
    request: http::Request<Incoming>,
    answer: impl FnMut(tonic::Request<Bytes>) -> F,
) -> Response
where
    F: Future<Output = Result<tonic::Response<Vec<u8>>, Status>>,
{
    let mut server = tonic::server::Grpc::new(Raw).max_decoding_message_size(MAX_MESSAGE_BYTES);
    server.unary(tower::service_fn(answer), request).await
}

/// Answers one HTTP/2 request with each message of a channel, as fast as the caller takes them.
pub async fn serve_stream(
    request: http::Request<Incoming>,
    answer: impl Fn(Bytes) -> Result<Receiver<Vec<u8>>, Status>,
) -> Response {
    let service = tower::service_fn(|call: tonic::Request<Bytes>| {
        let messages = answer(call.into_inner()).map(|messages| ReceiverStream::new(messages).map(Ok));
        std::future::ready(messages.map(tonic::Response::new))
    });
    tonic::server::Grpc::new(Raw).server_streaming(service, request).await
}
