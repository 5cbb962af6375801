//! Protobuf's JSON form: reads it as strictly as a transcoding proxy would, and writes it as one does.

use heck::ToLowerCamelCase;
use provgen_core::{Codec, Collection, Pattern, Value, is_unset_variant};
use provgen_model::{Api, Body, Field, Http, Method, Transcoding, Type};
use tonic::{Code, Status};

use crate::hooks::Result;

pub(crate) const REQUEST_ID: &str = "requestId";
/// Every method takes these.
const SYSTEM_PARAMETERS: [&str; 2] = ["alt", "prettyPrint"];

/// Gathers the request message, and the request id that came with it.
pub(crate) fn request(
    api: &Api,
    method: &Method,
    (http, transcoding): (&Http, &Transcoding),
    given: &[(&str, String)],
    (body, dropped): (&[u8], &[String]),
) -> Result<(Value, Option<String>)> {
    let invalid = |cause: String| Status::invalid_argument(cause);
    let (message, mut request) = (api.message(&method.request), Value::empty_object());
    let text = Some(String::from_utf8_lossy(body)).filter(|text| !text.trim().is_empty());
    let mut body = text.map_or(Ok(Value::Null), |text| Value::from_json(&text)).map_err(invalid)?;
    drop_members(&mut body, dropped);
    let mut request_id =
        transcoding.request_id_in_query.map(|_| body.remove_at(REQUEST_ID).text().to_owned());
    for (name, text) in given.iter().filter(|(name, _)| !SYSTEM_PARAMETERS.contains(name)) {
        let path = name.split('.').map(ToLowerCamelCase::to_lower_camel_case).collect::<Vec<_>>().join(".");
        let is_known = http.query.contains(&path) || http.path_fields().any(|field| field == path);
        match api.field_at(message, &path).filter(|_| is_known) {
            Some(field) if field.collection == Collection::List => {
                request.slot_at(&path).push(text.as_str().into())
            }
            Some(field) if field.ty == Type::Bool => *request.slot_at(&path) = (text == "true").into(),
            Some(_) => *request.slot_at(&path) = text.as_str().into(),
            None if path == REQUEST_ID && request_id.is_some() => request_id = Some(text.clone()),
            None => return Err(invalid(format!("there is no parameter {name}"))),
        }
    }
    if let Some((place, pattern)) = &transcoding.name
        && let Value::Text(name) = body.at(place)
    {
        let is_in_place = |(variable, value): &(&str, &str)| {
            request.get(variable).is_null() || request.get(variable).text() == *value
        };
        let values = Pattern(pattern).values_in(name).filter(|values| {
            values.len() == Pattern(pattern).variables().count() && values.iter().all(is_in_place)
        });
        let values = values.ok_or_else(|| invalid(format!("{name} is no name under this parent")))?;
        values.into_iter().for_each(|(variable, value)| request.set(variable, value));
    }
    match &http.body {
        Body::Field(field) => request.set(field, std::mem::take(&mut body)),
        Body::Members(members) => {
            for (field, place) in members {
                let (holder, name) = place.rsplit_once('.').unwrap_or(("", place));
                let holder = if holder.is_empty() { &body } else { body.at(holder) };
                let is_given = holder.entries().any(|(member, _)| member == name);
                let value = body.remove_at(place);
                if is_given && !field.is_empty() {
                    request.set(field, value);
                }
            }
        }
        Body::None | Body::Text(_) => {}
    }
    if body.entries().any(|(_, left)| !left.is_empty() || !matches!(left, Value::Map(_))) {
        return Err(invalid(format!("the body has unknown members: {body}")));
    }
    Ok((
        read_message(api, &method.request, &request, http.merge_patch)?,
        request_id.filter(|id| !id.is_empty()),
    ))
}

fn drop_members(value: &mut Value, names: &[String]) {
    if let Value::Map(members) = value {
        members.retain(|name, _| !names.contains(name));
        members.values_mut().for_each(|member| drop_members(member, names));
    }
}

/// In a patch, zeros and nulls say something, and so stay.
fn read_message(api: &Api, name: &str, object: &Value, is_patch: bool) -> Result<Value> {
    let (message, mut read) = (api.message(name), Value::empty_object());
    for (member, value) in object.entries() {
        let invalid = |cause: &str| Status::invalid_argument(format!("{member}: {cause}"));
        let field = message.field(member).ok_or_else(|| invalid("there is no such member"))?;
        let in_patch = is_patch && field.collection == Collection::One;
        let element = |value: &Value| match (&field.ty, value) {
            (_, Value::Null) => Ok(Value::Null),
            (Type::Message(inner), Value::Map(_)) => read_message(api, inner, value, in_patch),
            _ => {
                read_scalar(api, field, value).ok_or_else(|| invalid("the value is not of the member's type"))
            }
        };
        let value = match (field.collection, value) {
            _ if field.output_only => continue,
            (Collection::One, _) | (_, Value::Null) => element(value)?,
            (Collection::List, Value::List(items)) => items.iter().map(element).collect::<Result<_>>()?,
            (Collection::Map, Value::Map(entries)) => Value::Map(
                entries.iter().map(|(key, it)| Ok((key.clone(), element(it)?))).collect::<Result<_>>()?,
            ),
            _ => return Err(invalid("the value is not of the member's shape")),
        };
        let is_needed = field.required && field.collection == Collection::One && field.ty != Type::Text;
        if is_patch || (!value.is_null() && (is_needed || !is_zero(api, field, &value))) {
            read.set(member, value);
        }
    }
    let is_crowded =
        |fields: &Vec<String>| fields.iter().filter(|name| !read.get(name).is_null()).count() > 1;
    match message.one_ofs.iter().map(|one_of| &one_of.fields).find(|fields| is_crowded(fields)) {
        Some(fields) => {
            Err(Status::invalid_argument(format!("only one of {} may be set", fields.join(", "))))
        }
        None => Ok(read),
    }
}

fn read_scalar(api: &Api, field: &Field, value: &Value) -> Option<Value> {
    match (&field.ty, value) {
        (Type::Json, _) | (Type::Text, Value::Text(_)) | (Type::Bool, Value::Bool(_)) => Some(value.clone()),
        (Type::Float { .. }, Value::Number(_)) => Some(value.clone()),
        (&Type::Integer { bits, signed }, Value::Number(_) | Value::Text(_)) => {
            let codec = Codec::Integer { bits, signed };
            codec.encode(&codec.decode(value)).ok().filter(|number| !number.is_null())
        }
        (Type::Bytes, Value::Text(_)) => Codec::Base64.encode(value).ok(),
        (Type::Instant, Value::Text(_)) => Codec::Instant { to_second: false }.encode(value).ok(),
        (Type::Duration, Value::Text(text)) => text
            .strip_suffix('s')?
            .parse::<provgen_core::Number>()
            .ok()
            .and(Codec::Duration.encode(value).ok()),
        (Type::Paths, Value::Text(paths)) => {
            let in_json = |path: &str| {
                path.split('.')
                    .map(|it| if it.contains('_') { it.to_lower_camel_case() } else { it.to_owned() })
                    .collect::<Vec<_>>()
                    .join(".")
            };
            Some(paths.split(',').filter(|path| !path.is_empty()).map(in_json).collect())
        }
        (Type::Enum(_), Value::Text(name)) if is_unset_variant(name, 0) => Some(Value::Null),
        (Type::Enum(listing), Value::Text(name)) => {
            api.enums.get(listing)?.values.iter().any(|listed| listed.name == *name).then(|| value.clone())
        }
        _ => None,
    }
}

/// Whether protobuf cannot tell the value from none.
fn is_zero(api: &Api, field: &Field, value: &Value) -> bool {
    match &field.ty {
        _ if field.collection != Collection::One => value.is_empty(),
        _ if field.nullable => false,
        Type::Enum(listing) => api
            .enums
            .get(listing)
            .is_some_and(|it| it.values.iter().any(|it| it.number == 0 && it.name == value.text())),
        _ => value.is_empty(),
    }
}

/// Without zeros, and with 64-bit numbers as text.
pub(crate) fn written(api: &Api, message: &str, object: &Value) -> Value {
    let Value::Map(members) = object else { return object.clone() };
    let member = |(name, value): (&String, &Value)| {
        let Some(field) = api.message(message).field(name) else {
            return Some((name.clone(), value.clone()));
        };
        let element = |value: &Value| match (&field.ty, value) {
            (Type::Message(inner), _) => written(api, inner, value),
            (Type::Integer { bits: 64, .. }, Value::Number(_)) => value.bare().into(),
            _ => value.clone(),
        };
        let sent =
            if field.collection == Collection::One { element(value) } else { value.map_elements(element) };
        (!is_zero(api, field, value)).then(|| (name.clone(), sent))
    };
    Value::Map(members.iter().filter(|(_, value)| !value.is_null()).filter_map(member).collect())
}

/// The HTTP status and the body of an error.
pub(crate) fn refusal(status: &Status) -> (http::StatusCode, Value) {
    let http = match status.code() {
        Code::FailedPrecondition => http::StatusCode::BAD_REQUEST,
        Code::Aborted => http::StatusCode::CONFLICT,
        code => crate::rest::status_of(code),
    };
    let code = heck::ToShoutySnakeCase::to_shouty_snake_case(&*format!("{:?}", status.code()));
    let error = [
        ("code", i64::from(http.as_u16()).into()),
        ("message", status.message().into()),
        ("status", code.into()),
    ];
    (http, Value::object([("error", Value::object(error))]))
}
