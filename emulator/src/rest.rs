//! JSON over HTTP: finds the method that a request is for, and reads it strictly.

use http::StatusCode;
use percent_encoding::percent_decode_str;
use provgen_core::split_template;
use provgen_core::{Collection, Value, kubernetes, time};
use provgen_model::{Api, Body, Field, Http, Method, ReplyForm, Service, Type};
use tonic::{Code, Status};

use crate::hooks::Result;

type Parameters<'a> = Vec<(&'a str, String)>;

/// The method with the most literal path among those that match, and its path parameters.
pub(crate) fn route<'a>(
    api: &'a Api,
    verb: &str,
    path: &str,
) -> Option<(&'a Method, &'a Http, Parameters<'a>)> {
    let is_at_host = |service: &&Service| {
        service.pattern.is_none() || path.strip_prefix('/').is_some_and(|it| it.starts_with(host_of(service)))
    };
    let methods = api.services.values().filter(is_at_host).flat_map(|service| &service.methods);
    let bound =
        methods.filter_map(|method| Some((method, method.http.as_ref().filter(|http| http.verb == verb)?)));
    let matching = bound.filter_map(|(method, http)| {
        let path = if http.transcoding.is_some() { below_host(api, method, path)? } else { path };
        Some((method, http, parameters(&http.path, path)?))
    });
    matching.min_by_key(|(_, http, parameters)| {
        (
            parameters.len(),
            std::cmp::Reverse(http.path.len() - http.path_fields().map(str::len).sum::<usize>()),
        )
    })
}

fn host_of(service: &Service) -> &str {
    service.address.as_deref().and_then(|address| address.split_once("://")).map_or("", |(_, host)| host)
}

/// Transcoded services of different hosts have the same paths, so here each is under its host.
pub(crate) fn host_prefix(api: &Api, method: &Method) -> String {
    Some(host_of(&api.services[&method.service]))
        .filter(|host| !host.is_empty())
        .map(|host| format!("/{host}"))
        .unwrap_or_default()
}

fn below_host<'p>(api: &Api, method: &Method, path: &'p str) -> Option<&'p str> {
    path.strip_prefix(&host_prefix(api, method))
}

fn parameters<'a>(template: &'a str, path: &str) -> Option<Parameters<'a>> {
    let (start, parameters) = split_template(template);
    let mut rest = path.strip_prefix(start)?;
    let mut found = Vec::new();
    for (name, literal) in parameters {
        let end = if literal.is_empty() { rest.len() } else { rest.find(literal)? };
        let value = Some(&rest[..end]).filter(|value| !value.is_empty() && !value.contains('/'))?;
        found.push((name, percent_decode_str(value).decode_utf8().ok()?.into_owned()));
        rest = &rest[end + literal.len()..];
    }
    rest.is_empty().then_some(found)
}

/// Gathers the request message. `given` has the parameters of the path, the query and the headers.
pub(crate) fn request(
    api: &Api,
    method: &Method,
    http: &Http,
    given: &[(&str, String)],
    body: &[u8],
) -> Result<Value> {
    let message = api.message(&method.request);
    let mut request = Value::empty_object();
    for (name, text) in given.iter().filter(|(name, _)| http.kind.is_none() || *name != "fieldValidation") {
        let field = message
            .field(name)
            .ok_or_else(|| Status::invalid_argument(format!("there is no parameter {name}")))?;
        let is_text = !matches!(field.ty, Type::Bool | Type::Integer { .. } | Type::Float { .. });
        let value = Value::from_json(text).ok().filter(|_| !is_text).unwrap_or_else(|| text.as_str().into());
        if field.collection == Collection::One {
            request.set(name, value)
        } else {
            request.slot(name).push(value)
        }
    }
    let json =
        || Value::from_json(str::from_utf8(body).unwrap_or_default()).map_err(Status::invalid_argument);
    match &http.body {
        Body::Text(field) => request.set(field, String::from_utf8_lossy(body).into_owned()),
        _ if body.is_empty() => {}
        Body::None => return Err(Status::invalid_argument("this method takes no body")),
        Body::Field(field) => request.set(field, json()?),
        Body::Members(members) => {
            for (name, value) in opened(http, json()?)?.entries() {
                let field = members.iter().find(|(_, member)| member == name).map(|(field, _)| field);
                request.set(
                    field
                        .ok_or_else(|| Status::invalid_argument(format!("the body has no member {name}")))?,
                    value,
                );
            }
        }
    }
    conform(api, &method.request, &request, http.merge_patch)?;
    Ok(request)
}

/// A Kubernetes object has to say what it is.
fn opened(http: &Http, body: Value) -> Result<Value> {
    match &http.kind {
        None => Ok(body),
        Some((version, kind))
            if body.get("apiVersion").text() == version && body.get("kind").text() == kind =>
        {
            Ok(kubernetes::flattened(body))
        }
        Some((version, kind)) => Err(Status::invalid_argument(format!("the body is no {kind} of {version}"))),
    }
}

/// What protobuf's wire format would have seen to: known members, each of its type.
fn conform(api: &Api, message: &str, object: &Value, is_merge_patch: bool) -> Result<()> {
    for (name, value) in object.entries() {
        let invalid = |cause: &str| Status::invalid_argument(format!("{name}: {cause}"));
        let field = api.message(message).field(name).ok_or_else(|| invalid("there is no such member"))?;
        let has_shape = match (field.collection, value) {
            (_, Value::Null) => field.nullable || is_merge_patch,
            (Collection::One, _)
            | (Collection::List | Collection::Set, Value::List(_))
            | (Collection::Map, Value::Map(_)) => true,
            _ => false,
        };
        let present = field.collection.each(value).into_iter().filter(|element| !element.is_null());
        if field.output_only || !has_shape || !present.clone().all(|element| has_type(api, field, element)) {
            return Err(invalid("the value is read-only, or not of the member's type"));
        }
        present.into_iter().try_for_each(|element| {
            field.message_name().map_or(Ok(()), |inner| conform(api, inner, element, is_merge_patch))
        })?;
    }
    Ok(())
}

fn has_type(api: &Api, field: &Field, value: &Value) -> bool {
    match (&field.ty, value) {
        (Type::Json, _) | (Type::Text | Type::Bytes, Value::Text(_)) | (Type::Bool, Value::Bool(_)) => true,
        (Type::Float { .. }, Value::Number(_)) | (Type::Message(_), Value::Map(_)) => true,
        (Type::Integer { .. }, Value::Number(number)) => number.to_integer::<i128>().is_some(),
        (Type::Instant, Value::Text(text)) => time::parse_instant(text).is_ok(),
        (Type::Enum(listing), Value::Text(text)) => api
            .enums
            .get(listing)
            .is_some_and(|listing| listing.values.iter().any(|value| value.name == *text)),
        _ => false,
    }
}

/// The body that stands for a reply message.
pub(crate) fn body(http: &Http, reply: Value) -> Value {
    let mut reply = without_nulls(&reply);
    match &http.reply {
        _ if let Some((version, kind)) = &http.kind => {
            let is_list = http.verb == "GET" && !http.path.ends_with('}');
            kubernetes::each_object(reply, is_list, |object| kubernetes::nested(object, (version, kind)))
        }
        ReplyForm::Whole => reply,
        ReplyForm::Within { member, beside } => {
            let secrets: Vec<_> = beside
                .iter()
                .map(|name| (name.as_str(), reply.remove_at(name)))
                .filter(|(_, secret)| !secret.is_null())
                .collect();
            Value::object(secrets).with(member, reply)
        }
        ReplyForm::Text(field) => reply.get(field).text().into(),
        ReplyForm::Field(field) if reply.get(field).is_null() => Value::List(Vec::new()),
        ReplyForm::Field(field) => reply.get(field).clone(),
    }
}

pub(crate) fn without_nulls(value: &Value) -> Value {
    let mut value = value.map_elements(without_nulls);
    if let Value::Map(members) = &mut value {
        members.retain(|_, member| !member.is_null());
    }
    value
}

pub(crate) fn status_of(code: Code) -> StatusCode {
    match code {
        Code::InvalidArgument => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists => StatusCode::CONFLICT,
        Code::FailedPrecondition => StatusCode::PRECONDITION_FAILED,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}
