//! As much of the S3 API as the provider calls, over the buckets of the gRPC API. Signatures are not checked.

use provgen_emulator::hooks::*;

use super::buckets::BUCKETS;
use super::{s3_buckets, s3_objects};

/// An HTTP status, and S3's code for it.
pub struct Refusal(pub u16, pub &'static str);
pub type Answer = std::result::Result<WebReply, Refusal>;

pub const NOT_IMPLEMENTED: Refusal = Refusal(501, "NotImplemented");

pub fn serve(store: &mut Store, request: &WebRequest) -> Option<WebReply> {
    let (bucket, key) = request.path.strip_prefix("/s3/")?.split_once('/')?;
    let has_token =
        (request.header)("x-yacloud-subjecttoken").is_some_and(|token| store.accepts_token(&token));
    let answer = match key {
        _ if !has_token && request.parameter("X-Amz-Signature").is_none() => {
            Err(Refusal(403, "AccessDenied"))
        }
        _ if store.find(BUCKETS, bucket).is_none() => Err(Refusal(404, "NoSuchBucket")),
        "" => s3_buckets::answer(store, request, bucket),
        key => s3_objects::answer(store, request, bucket, key),
    };
    Some(answer.unwrap_or_else(|Refusal(status, code)| {
        let error = Element::of("Error", ["Code", "Message"].map(|name| Element::leaf(name, code)));
        WebReply { status, ..WebReply::ok(error) }
    }))
}

/// What the query addresses, such as `acl`.
pub fn part<'a>(request: &WebRequest<'a>) -> &'a str {
    request.query.iter().find(|(_, value)| value.is_empty()).map_or("", |(name, _)| name)
}

pub fn body(request: &WebRequest) -> std::result::Result<Element, Refusal> {
    Element::parse(&String::from_utf8_lossy(request.body)).map_err(|_| Refusal(400, "MalformedXML"))
}
