//! Calls to an S3 server, for the hooks of resources that no spec describes.

mod xml;

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use http::HeaderMap;
use md5::{Digest, Md5};
use provgen_core::time::Timestamp;
pub use rusty_s3::Method as Verb;
use url::Url;
pub use xml::Element;

use crate::client::{Attempts, Client, base_url};
use crate::{Error, ErrorKind, Result, rest};

/// The most that one PUT may carry.
pub const MAX_OBJECT_BYTES: u64 = 5 << 30;
const SIGNATURE_SECONDS: u64 = 900;

pub enum Access {
    Keys {
        id: String,
        secret: String,
    },
    /// The provider's bearer token, in the header of this name.
    Token(&'static str),
}

pub struct Bucket<'a> {
    client: Client<'a>,
    place: rusty_s3::Bucket,
    origin: String,
    access: Access,
}

pub struct Request {
    verb: Verb,
    key: String,
    query: BTreeMap<&'static str, String>,
    headers: BTreeMap<&'static str, String>,
    body: Bytes,
}

pub struct Reply {
    headers: HeaderMap,
    pub body: String,
}

impl Request {
    /// With an empty key, it is about the bucket.
    pub fn new(verb: Verb, key: &str) -> Self {
        Self {
            verb,
            key: key.to_owned(),
            query: BTreeMap::new(),
            headers: BTreeMap::new(),
            body: Bytes::new(),
        }
    }

    /// Addresses a part such as `acl` or `tagging`.
    pub fn part(mut self, name: &'static str) -> Self {
        self.query.insert(name, String::new());
        self
    }

    /// An empty value adds nothing.
    pub fn query(mut self, name: &'static str, value: &str) -> Self {
        self.query.extend((!value.is_empty()).then(|| (name, value.to_owned())));
        self
    }

    /// The name is in lower case. An empty value adds nothing.
    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.extend((!value.is_empty()).then(|| (name, value.to_owned())));
        self
    }

    pub fn body(self, bytes: impl Into<Vec<u8>>) -> Self {
        let body = Bytes::from(bytes.into());
        let checksum = BASE64_STANDARD.encode(Md5::digest(&body));
        Self { body, ..self }.header("content-md5", &checksum)
    }

    pub fn xml(self, element: &Element) -> Self {
        self.body(element.to_string())
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    pub fn xml(&self) -> Result<Element> {
        Element::parse(&self.body).map_err(|error| error.during("the reply of the S3 server"))
    }
}

impl<'a> Bucket<'a> {
    pub fn new(client: Client<'a>, endpoint: &str, region: &str, name: &str, access: Access) -> Result<Self> {
        if !client.session.can_call() {
            return Err(Error::other("the provider's configuration is not known until apply"));
        }
        client.session.check_reach(endpoint)?;
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
        if !name.starts_with(|first: char| first.is_ascii_alphanumeric()) || !name.chars().all(is_plain) {
            return Err(Error::new(ErrorKind::Invalid, format!("{name:?} is no name of a bucket")));
        }
        if let Access::Keys { secret, .. } = &access {
            client.session.keep_secret(secret);
        }
        let origin = base_url(endpoint, client.session.is_plaintext());
        let unusable = |cause: &dyn std::fmt::Display| {
            Error::other(format!("{endpoint} is no address of a server: {cause}"))
        };
        let url = Url::parse(&format!("{origin}/")).map_err(|cause| unusable(&cause))?;
        let place = rusty_s3::Bucket::new(url, rusty_s3::UrlStyle::Path, name.to_owned(), region.to_owned());
        Ok(Self { client, place: place.map_err(|cause| unusable(&cause))?, origin, access })
    }

    /// Every call of S3 that a hook makes is safe to repeat.
    pub async fn send(&self, request: Request) -> Result<Reply> {
        let subject = format!("{} {}/{}", request.verb, self.place.name(), request.key);
        let work = async {
            let mut attempts = Attempts::new(self.client);
            loop {
                let mut headers = HeaderMap::new();
                match self.attempt(&request, &mut headers).await {
                    Ok(body) => return Ok(Reply { headers, body }),
                    Err(error) => attempts.pause_after(error, &headers, true).await?,
                }
            }
        };
        self.client.unless_abandoned(work).await.flatten().map_err(|error| error.during(subject))
    }

    async fn attempt(&self, request: &Request, reply_headers: &mut HeaderMap) -> Result<String> {
        let verb = request.verb.to_str().parse().map_err(Error::other)?;
        let mut builder =
            self.client.session.rest().connections(&self.origin)?.request(verb, self.url(request)?);
        if let Access::Token(header) = self.access {
            builder = builder.header(header, self.client.token().await?);
        }
        builder = request.headers.iter().fold(builder, |builder, (name, value)| builder.header(*name, value));
        if request.verb == Verb::Put {
            builder = builder.header("content-length", request.body.len());
        }
        let response = builder.body(request.body.clone()).send().await.map_err(rest::undelivered)?;
        let status = response.status();
        reply_headers.clone_from(response.headers());
        let body = rest::body_of(response).await?;
        if status.is_success() {
            return Ok(body);
        }
        // The rest of an error may quote the signature.
        let refusal = Element::parse(&body).ok().filter(|root| root.name == "Error");
        let said =
            refusal.as_ref().map(|root| format!(" {}: {}", root.text_of("Code"), root.text_of("Message")));
        let kind = match rest::kind_of(status, refusal.is_some()) {
            // In S3, a conflict is never about a namesake.
            ErrorKind::AlreadyExists => ErrorKind::Other,
            kind => kind,
        };
        Err(Error::new(kind, format!("{status}{}", said.unwrap_or_default())))
    }

    fn url(&self, request: &Request) -> Result<Url> {
        if request.key.split('/').any(|step| matches!(step, "." | "..")) {
            return Err(Error::new(
                ErrorKind::Invalid,
                "no URL can name a key that has `.` or `..` between slashes",
            ));
        }
        let mut url = self.place.object_url(&request.key);
        let [query, headers] = [&request.query, &request.headers]
            .map(|pairs| pairs.iter().map(|(name, value)| (*name, value.as_str())));
        Ok(match &self.access {
            Access::Keys { id, secret } => {
                let (now, region) = (Timestamp::now(), self.place.region());
                rusty_s3::signing::sign(
                    &now,
                    request.verb,
                    url,
                    id,
                    secret,
                    None,
                    region,
                    SIGNATURE_SECONDS,
                    query,
                    headers,
                )
            }
            Access::Token(_) if request.query.is_empty() => url,
            Access::Token(_) => {
                url.query_pairs_mut().extend_pairs(query);
                url
            }
        })
    }
}
