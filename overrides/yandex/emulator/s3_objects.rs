//! Objects, each in one version.

use provgen_emulator::hooks::*;

use super::s3::{Answer, NOT_IMPLEMENTED, Refusal, body, part};

const OBJECTS: &str = "s3.Object";
const HOLD: &str = "x-amz-object-lock-legal-hold";
const MODE: &str = "x-amz-object-lock-mode";
const UNTIL: &str = "x-amz-object-lock-retain-until-date";
const SHOWN: [&str; 4] = ["content-type", HOLD, MODE, UNTIL];
const ACL: &str = "x-amz-acl";
const PAGE: usize = 1000;

pub fn answer(store: &mut Store, request: &WebRequest, bucket: &str, key: &str) -> Answer {
    let (id, header) = (id_of(bucket, key), |name| Value::from((request.header)(name).unwrap_or_default()));
    if (request.verb, part(request)) == ("PUT", "") {
        let given = SHOWN.into_iter().chain([ACL]).map(|name| (name, header(name)));
        let mut object = Value::object(given).with("bucket", bucket).with("key", key);
        fill(&mut object, "content-type", "application/octet-stream");
        store.insert(OBJECTS, &id, object.with("content", String::from_utf8_lossy(request.body).as_ref()));
        return Ok(WebReply::ok(""));
    }
    if (request.verb, part(request)) == ("DELETE", "") {
        return delete(store, &id).map(|()| WebReply::ok(""));
    }
    let object = store.find(OBJECTS, &id).ok_or(Refusal(404, "NoSuchKey"))?;
    let mut reply = WebReply::ok("");
    match (request.verb, part(request)) {
        ("HEAD", "") => {
            let shown = SHOWN.into_iter().map(|name| (name, object.get(name).text().to_owned()));
            reply.headers = shown.filter(|(_, text)| !text.is_empty()).collect();
        }
        ("GET", "tagging") => {
            let tags = object.get("tags").entries().map(|(key, value)| {
                Element::of("Tag", [Element::leaf("Key", key), Element::leaf("Value", value.text())])
            });
            reply = WebReply::ok(Element::of("Tagging", [Element::of("TagSet", tags)]));
        }
        ("PUT", "tagging") => {
            let tagging = body(request)?;
            let tags =
                tagging.all("Tag").into_iter().map(|tag| (tag.text_of("Key"), tag.text_of("Value").into()));
            object.set("tags", Value::object(tags));
        }
        ("DELETE", "tagging") => drop(object.remove_at("tags")),
        ("PUT", "acl") => object.set(ACL, header(ACL)),
        ("PUT", "legal-hold") => object.set(HOLD, body(request)?.text_of("Status")),
        ("PUT", "retention") => {
            let retention = body(request)?;
            object.set(MODE, retention.text_of("Mode"));
            object.set(UNTIL, retention.text_of("RetainUntilDate"));
        }
        _ => return Err(NOT_IMPLEMENTED),
    }
    Ok(reply)
}

pub fn in_bucket<'a>(store: &'a Store, bucket: &'a str) -> impl Iterator<Item = &'a Value> {
    store.all(OBJECTS).filter(move |object| object.get("bucket").text() == bucket)
}

pub fn versions(store: &Store, bucket: &str) -> Element {
    let versions = in_bucket(store, bucket).take(PAGE).map(|object| {
        Element::of(
            "Version",
            [Element::leaf("Key", object.get("key").text()), Element::leaf("VersionId", "null")],
        )
    });
    Element::of("ListVersionsResult", versions)
}

pub fn delete_listed(store: &mut Store, bucket: &str, list: &Element) -> Element {
    let refusals = list.all("Key").into_iter().filter_map(|key| {
        let Refusal(_, code) = delete(store, &id_of(bucket, &key.text)).err()?;
        Some(Element::of("Error", [key.clone(), Element::leaf("Message", code)]))
    });
    Element::of("DeleteResult", refusals)
}

fn delete(store: &mut Store, id: &str) -> std::result::Result<(), Refusal> {
    let is_locked = store.find(OBJECTS, id).is_some_and(|object| {
        object.get(HOLD).text() == "ON"
            || object.get(UNTIL).text().parse().is_ok_and(|until| Timestamp::now() < until)
    });
    if is_locked {
        return Err(Refusal(403, "AccessDenied"));
    }
    store.remove(OBJECTS, id);
    Ok(())
}

fn id_of(bucket: &str, key: &str) -> String {
    format!("{bucket}/{key}")
}
