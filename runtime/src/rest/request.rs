//! Spreads a request message over a path, a query, headers and a body.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use provgen_core::{Value, kubernetes, split_template};
use reqwest::RequestBuilder;
use url::Url;

use crate::client::Call;
use crate::tables::{Body, Http};
use crate::{Error, Result};

/// All but what RFC 3986 calls unreserved.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub(super) fn build(client: &reqwest::Client, base: &str, http: &Http, call: Call) -> Result<RequestBuilder> {
    let mut url = match call.link {
        Some(link) => linked(base, link)?,
        None => own_url(base, http, call.request)?,
    };
    if let Some((name, key)) = call.query_key {
        url.query_pairs_mut().append_pair(name, key);
    }
    let verb = if call.link.is_some() { "GET" } else { http.verb };
    let request = client
        .request(verb.parse().map_err(Error::other)?, url)
        .headers(call.headers)
        .header("accept", "application/json");
    let given = http.headers.iter().filter(|name| !call.request.get(name).is_null());
    let request = given.fold(request, |request, name| request.header(*name, call.request.get(name).bare()));
    let media_type = if http.merge_patch { "application/merge-patch+json" } else { "application/json" };
    Ok(match body(http, call.request).filter(|_| call.link.is_none()) {
        Some(text) if matches!(http.body, Body::Text(_)) => {
            request.header("content-type", "text/plain").body(text.bare())
        }
        Some(body) => {
            let body = http.kind.into_iter().fold(body, kubernetes::nested);
            request.header("content-type", media_type).body(body.to_string())
        }
        None => request,
    })
}

fn own_url(base: &str, http: &Http, request: &Value) -> Result<Url> {
    let (start, parameters) = split_template(http.path);
    // An address may be given with or without the path that the spec's server has.
    let own_path = base.splitn(4, '/').nth(3).map(|path| format!("/{path}"));
    let rest = own_path.and_then(|path| start.strip_prefix(&path)).filter(|rest| rest.starts_with('/'));
    let mut text = format!("{base}{}", rest.unwrap_or(start));
    for (field, literal) in parameters {
        let value =
            Some(request.get(field)).filter(|value| !value.is_null()).map(Value::bare).unwrap_or_default();
        // No escape keeps these from naming another object, or a whole collection.
        if matches!(value.as_str(), "" | "." | "..") {
            return Err(Error::other(format!("`{field}` cannot be `{value}`, as it is part of the path")));
        }
        text.extend(utf8_percent_encode(&value, ESCAPED).chain([literal]));
    }
    let mut url =
        Url::parse(&text).map_err(|cause| Error::other(format!("`{base}` is not a URL: {cause}")))?;
    for (name, value) in http.presets.iter().filter(|(name, _)| request.get(name).is_null()) {
        url.query_pairs_mut().append_pair(name, value);
    }
    for name in http.query {
        let value = request.get(name);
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
        // A member that repeats a path parameter has that one's value, unless it is given another.
        Body::Members(members) => Some(Value::object(
            members.iter().filter_map(|(field, name)| Some((*name, held(field).or_else(|| held(name))?))),
        )),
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
