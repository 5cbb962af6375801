//! The parts of a bucket that S3 reaches.

use provgen_emulator::hooks::*;

use super::buckets::BUCKETS;
use super::s3::{Answer, NOT_IMPLEMENTED, Refusal, body, part};
use super::s3_objects;

const GROUPS: [(&str, &str); 2] = [
    ("GRANT_TYPE_ALL_USERS", "http://acs.amazonaws.com/groups/global/AllUsers"),
    ("GRANT_TYPE_ALL_AUTHENTICATED_USERS", "http://acs.amazonaws.com/groups/global/AuthenticatedUsers"),
];

pub fn answer(store: &mut Store, request: &WebRequest, name: &str) -> Answer {
    match (request.verb, part(request)) {
        ("GET", "uploads") => Ok(WebReply::ok(Element::of("ListMultipartUploadsResult", []))),
        ("GET", "versions") => Ok(WebReply::ok(s3_objects::versions(store, name))),
        ("POST", "delete") => Ok(WebReply::ok(s3_objects::delete_listed(store, name, &body(request)?))),
        _ => setting(store.find(BUCKETS, name).ok_or(Refusal(404, "NoSuchBucket"))?, request),
    }
}

fn setting(bucket: &mut Value, request: &WebRequest) -> Answer {
    match (request.verb, part(request)) {
        ("GET", "policy") if bucket.get("policy").is_empty() => {
            return Err(Refusal(404, "NoSuchBucketPolicy"));
        }
        ("GET", "policy") => return Ok(WebReply::ok(bucket.get("policy"))),
        ("PUT", "policy") => {
            let policy = Value::from_json(&String::from_utf8_lossy(request.body));
            bucket.set("policy", policy.map_err(|_| Refusal(400, "MalformedPolicy"))?);
        }
        ("DELETE", "policy") => drop(bucket.remove_at("policy")),
        ("GET", "acl") => {
            let owner = Element::of("Owner", [Element::leaf("ID", bucket.get("folder_id").text())]);
            let grants =
                Element::of("AccessControlList", bucket.at("acl.grants").items().iter().map(as_element));
            return Ok(WebReply::ok(Element::of("AccessControlPolicy", [owner, grants])));
        }
        ("PUT", "acl") => {
            *bucket.slot_at("acl.grants") = body(request)?.all("Grant").into_iter().map(as_message).collect()
        }
        ("PUT", "logging") => {
            let status = body(request)?;
            let target = [("target_bucket", "TargetBucket"), ("target_prefix", "TargetPrefix")];
            bucket.set(
                "logging",
                Value::object(target.map(|(field, name)| (field, status.text_of(name).into()))),
            );
        }
        _ => return Err(NOT_IMPLEMENTED),
    }
    Ok(WebReply::ok(""))
}

fn as_element(grant: &Value) -> Element {
    let grantee = match GROUPS.iter().find(|(kind, _)| *kind == grant.get("grant_type").text()) {
        Some((_, uri)) => Element::leaf("URI", *uri),
        None => Element::leaf("ID", grant.get("grantee_id").text()),
    };
    let right = Element::leaf("Permission", grant.get("permission").text().trim_start_matches("PERMISSION_"));
    Element::of("Grant", [Element::of("Grantee", [grantee]), right])
}

fn as_message(grant: &Element) -> Value {
    let group = GROUPS.iter().find(|(_, uri)| *uri == grant.text_of("URI"));
    Value::object([
        ("grant_type", group.map_or("GRANT_TYPE_ACCOUNT", |(kind, _)| kind).into()),
        ("grantee_id", grant.text_of("ID").into()),
        ("permission", format!("PERMISSION_{}", grant.text_of("Permission")).into()),
    ])
}
