//! Spreads a request message over a path, a query, headers and a body.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use provgen_core::{Pattern, Value, kubernetes, split_template};
use reqwest::RequestBuilder;
use url::Url;

use crate::client::Call;
use crate::tables::{Body, Http, Transcoding};
use crate::{Error, Result};

/// All but what RFC 3986 calls unreserved.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

const REQUEST_ID: &str = "requestId";

pub(super) fn build(client: &reqwest::Client, base: &str, http: &Http, call: Call) -> Result<RequestBuilder> {
    let mut url = match call.link {
        Some(path) if http.transcoding.is_some() => url_of(base, path, "")?,
        Some(link) => linked(base, link)?,
        None => own_url(base, http, call.request)?,
    };
    if let Some((name, key)) = call.query_key {
        url.query_pairs_mut().append_pair(name, key);
    }
    let in_query = http.transcoding.and_then(|it| it.request_id_in_query).filter(|_| call.link.is_none());
    if in_query == Some(true) {
        url.query_pairs_mut().append_pair(REQUEST_ID, call.idempotency_key);
    }
    let verb = if call.link.is_some() { "GET" } else { http.verb };
    let request = client
        .request(verb.parse().map_err(Error::other)?, url)
        .headers(call.headers)
        .header("accept", "application/json");
    let given = http.headers.iter().filter(|name| !call.request.get(name).is_null());
    let request = given.fold(request, |request, name| request.header(*name, call.request.get(name).bare()));
    let is_marked = http.merge_patch && http.transcoding.is_none();
    let media_type = if is_marked { "application/merge-patch+json" } else { "application/json" };
    Ok(match body(http, call.request).filter(|_| call.link.is_none()) {
        Some(text) if matches!(http.body, Body::Text(_)) => {
            request.header("content-type", "text/plain").body(text.bare())
        }
        Some(body) => {
            let mut body = http.kind.into_iter().fold(body, kubernetes::nested);
            if in_query == Some(false) {
                body.set(REQUEST_ID, call.idempotency_key);
            }
            request.header("content-type", media_type).body(body.to_string())
        }
        None => request,
    })
}

/// A path with the request's values for its parameters.
pub(crate) fn filled(path: &str, request: &Value) -> Result<String> {
    let (start, parameters) = split_template(path);
    let mut text = start.to_owned();
    for (field, literal) in parameters {
        let value = Some(request.get(field)).filter(|value| !value.is_null()).map(Value::bare);
        text += &(segment(field, &value.unwrap_or_default())? + literal);
    }
    Ok(text)
}

pub(crate) fn segment(field: &str, value: &str) -> Result<String> {
    // No escape keeps these from naming another object, or a whole collection.
    if matches!(value, "" | "." | "..") {
        return Err(Error::other(format!("`{field}` cannot be `{value}`, as it is part of the path")));
    }
    Ok(utf8_percent_encode(value, ESCAPED).collect())
}

/// An address may be given with or without the path that the spec's server has, which begins `template`.
fn url_of(base: &str, path: &str, template: &str) -> Result<Url> {
    let start = if template.is_empty() { path } else { split_template(template).0 };
    let own_path = base.splitn(4, '/').nth(3).map(|path| format!("/{path}"));
    let repeated = own_path.filter(|own| start.strip_prefix(own).is_some_and(|rest| rest.starts_with('/')));
    Url::parse(&format!("{base}{}", &path[repeated.map_or(0, |own| own.len())..]))
        .map_err(|cause| Error::other(format!("`{base}` is not a URL: {cause}")))
}

fn own_url(base: &str, http: &Http, request: &Value) -> Result<Url> {
    let mut url = url_of(base, &filled(http.path, request)?, http.path)?;
    for (name, value) in http.presets.iter().filter(|(name, _)| request.get(name).is_null()) {
        url.query_pairs_mut().append_pair(name, value);
    }
    for name in http.query {
        let value = &match http.transcoding {
            Some(transcoding) => on_the_wire(transcoding, name, request),
            None => request.get(name).clone(),
        };
        let values =
            if let Value::List(items) = value { items.as_slice() } else { std::slice::from_ref(value) };
        for value in values.iter().filter(|value| !value.is_null()) {
            url.query_pairs_mut().append_pair(name, &value.bare());
        }
    }
    Ok(url)
}

/// Credentials go to no other host, whatever a reply says.
fn linked(base: &str, link: &str) -> Result<Url> {
    let base = Url::parse(base).map_err(Error::other)?;
    let url = base.join(link).ok().filter(|url| url.origin() == base.origin());
    url.ok_or_else(|| Error::other(format!("the server points to {link}, which is not at its own address")))
}

/// A member that the request holds as null is sent as null.
fn body(http: &Http, request: &Value) -> Option<Value> {
    let held =
        |name: &str| request.entries().find(|(field, _)| *field == name).map(|(_, value)| value.clone());
    match http.body {
        Body::None => None,
        Body::Object(field) => held(field).or(Some(Value::empty_object())),
        Body::Field(field) | Body::Text(field) => held(field),
        Body::Members(members) if let Some(transcoding) = http.transcoding => {
            let mut body = Value::empty_object();
            for (field, place) in members.iter().filter(|(field, _)| held(field).is_some()) {
                *body.slot_at(place) = on_the_wire(transcoding, field, request);
            }
            if let Some((place, pattern)) = transcoding.name
                && let Some(name) = Pattern(pattern).filled(|variable| request.get(variable).text())
            {
                *body.slot_at(place) = name.into();
            }
            Some(body)
        }
        // A member that repeats a path parameter has that one's value, unless it is given another.
        Body::Members(members) => Some(Value::object(
            members.iter().filter_map(|(field, name)| Some((*name, held(field).or_else(|| held(name))?))),
        )),
    }
}

fn on_the_wire(transcoding: &Transcoding, path: &str, request: &Value) -> Value {
    match request.at(path) {
        Value::List(paths) if transcoding.mask == Some(path) => {
            paths.iter().map(Value::text).collect::<Vec<_>>().join(",").into()
        }
        value => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::ReplyForm;

    const HTTP: Http = Http {
        verb: "GET",
        path: "/v1/shelves/{name}/books",
        query: &["tag"],
        headers: &[],
        body: Body::None,
        presets: &[],
        merge_patch: false,
        kind: None,
        transcoding: None,
        reply: ReplyForm::Whole,
    };

    fn url_for(name: &str) -> Result<String> {
        let request = Value::object([("name", name.into()), ("tag", ["a&b=c", "d"].into_iter().collect())]);
        own_url("https://api.example/base", &HTTP, &request).map(String::from)
    }

    #[test]
    fn text_stays_text_in_a_path_and_a_query() {
        let expected = "https://api.example/base/v1/shelves/..%2Fx%3Fy%23z%20%252e/books?tag=a%26b%3Dc&tag=d";
        assert_eq!(url_for("../x?y#z %2e").unwrap(), expected);
        assert!(["", ".", ".."].iter().all(|name| url_for(name).is_err()));
    }

    #[test]
    fn a_link_is_followed_only_at_the_same_address() {
        assert_eq!(
            linked("https://api.example", "/status/1").unwrap().as_str(),
            "https://api.example/status/1"
        );
        for link in [
            "https://other.example/1",
            "//other.example/1",
            "http://api.example/1",
            "https://api.example:8443/1",
        ] {
            assert!(linked("https://api.example", link).is_err(), "{link}");
        }
    }
}
