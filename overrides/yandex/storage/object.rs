//! An object, which only S3 reaches.

use provgen_runtime::hooks::base64::Engine;
use provgen_runtime::hooks::base64::prelude::BASE64_STANDARD;
use provgen_runtime::hooks::s3::{Bucket, Element, Request, Verb};
use provgen_runtime::hooks::*;

use super::attr::{
    ACL, CONTENT, CONTENT_BASE64, CONTENT_TYPE, KEY, OBJECT_LOCK_LEGAL_HOLD_STATUS as HOLD,
    OBJECT_LOCK_MODE as MODE, OBJECT_LOCK_RETAIN_UNTIL_DATE as UNTIL, SOURCE, SOURCE_HASH, TAGS,
};
use crate::hooks::storage::{self, unlisted};

static IN_HEADERS: [(&Handle<String>, &str); 4] = [
    (&CONTENT_TYPE, "content-type"),
    (&HOLD, "x-amz-object-lock-legal-hold"),
    (&MODE, "x-amz-object-lock-mode"),
    (&UNTIL, "x-amz-object-lock-retain-until-date"),
];
const ACL_HEADER: &str = "x-amz-acl";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    storage::validate_keys(config, diagnostics);
    let unless = |holds: bool, problem: &str| (!holds).then(|| problem.to_owned());
    let has_content = [&CONTENT, &CONTENT_BASE64, &SOURCE].iter().any(|way| !way.value(config).is_null());
    let problems = [
        unless(has_content, "One of `content`, `content_base64` and `source` is required"),
        unless(BASE64_STANDARD.decode(CONTENT_BASE64.get(config)).is_ok(), "`content_base64` must be Base64"),
        unless(
            MODE.value(config).is_null() == UNTIL.value(config).is_null(),
            "A lock needs both its mode and its date",
        ),
        unless(
            UNTIL.get(config).is_empty() || instant(UNTIL.value(config)).is_some(),
            "A lock's date must be in RFC 3339",
        ),
        unlisted(HOLD.name(), HOLD.value(config), ["ON", "OFF"]),
        unlisted(MODE.name(), MODE.value(config), ["GOVERNANCE", "COMPLIANCE"]),
    ];
    for problem in problems.into_iter().flatten() {
        diagnostics.error(&Path::default(), "Invalid object", format!("{problem}."));
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let is_held = |status: &Value| status.text() == "ON";
    let of_hold = HOLD.is(attribute).then(|| is_held(left) == is_held(right));
    of_hold.or_else(|| UNTIL.is(attribute).then(|| instant(left) == instant(right)))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let object = Stored::of(job)?;
    if storage::exists(object.head().await)? {
        return Err(Error::new(ErrorKind::AlreadyExists, "the bucket has an object with this key"));
    }
    let upload = object.upload(job.planned)?;
    job.claim_object(Value::NULL);
    object.bucket.send(upload).await?;
    if TAGS.value(job.planned).is_empty() { Ok(()) } else { object.write_tags(job.planned).await }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let object = Stored::of(job)?;
    let head = object.head().await.map_err(Error::about_the_object)?;
    let mut state = Value::object([(TAGS.name(), object.tags().await?)]);
    IN_HEADERS.iter().for_each(|(attribute, header)| attribute.set(&mut state, head.header(header)));
    job.fill_from_id(&mut state)?;
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let (object, planned) = (Stored::of(job)?, job.planned);
    let put = |part| object.request(Verb::Put).part(part);
    let is_uploaded =
        [&CONTENT, &CONTENT_BASE64, &SOURCE, &SOURCE_HASH, &CONTENT_TYPE].iter().any(|it| job.changed(it));
    let mut requests = Vec::new();
    if is_uploaded {
        requests.push(object.upload(planned)?);
    } else {
        requests.extend(job.changed(&ACL).then(|| put("acl").header(ACL_HEADER, ACL.get(planned))));
        if job.changed(&HOLD) {
            let status = Element::leaf("Status", if HOLD.get(planned) == "ON" { "ON" } else { "OFF" });
            requests.push(put("legal-hold").xml(&Element::of("LegalHold", [status])));
        }
        if job.changed(&MODE) || job.changed(&UNTIL) {
            let lock = instant(UNTIL.value(planned)).into_iter().flat_map(|until| {
                [
                    Element::leaf("Mode", MODE.get(planned)),
                    Element::leaf("RetainUntilDate", until.to_string()),
                ]
            });
            let request = put("retention").header("x-amz-bypass-governance-retention", "true");
            requests.push(request.xml(&Element::of("Retention", lock)));
        }
    }
    for request in requests {
        object.bucket.send(request).await?;
    }
    // An upload drops the tags.
    let needs_tags = if is_uploaded { !TAGS.value(planned).is_empty() } else { job.changed(&TAGS) };
    if needs_tags { object.write_tags(planned).await } else { Ok(()) }
}

/// The current version goes for good. Older ones stay, behind a delete marker.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    let object = Stored::of(job)?;
    let head = object.head().await.map_err(Error::about_the_object)?;
    let version = head.header("x-amz-version-id");
    object.bucket.send(object.request(Verb::Delete).query("versionId", version)).await?;
    if !version.is_empty() && storage::exists(object.head().await)? {
        object.bucket.send(object.request(Verb::Delete)).await?;
    }
    Ok(())
}

fn instant(value: &Value) -> Option<Timestamp> {
    value.text().parse().ok()
}

struct Stored<'a> {
    bucket: Bucket<'a>,
    key: String,
}

impl<'a> Stored<'a> {
    fn of(job: &Job<'a>) -> Result<Self> {
        let picked = if job.id().is_some() { &job.id_fields()? } else { job.planned };
        // The official provider's SDK drops leading and repeated slashes, so its objects are stored without them.
        let steps: Vec<&str> = KEY.get(picked).split_inclusive('/').filter(|step| *step != "/").collect();
        if steps.is_empty() {
            return Err(Error::new(ErrorKind::Invalid, "`key` must hold more than slashes"));
        }
        Ok(Self { bucket: storage::own_bucket(job)?, key: steps.concat() })
    }

    fn request(&self, verb: Verb) -> Request {
        Request::new(verb, &self.key)
    }

    fn upload(&self, planned: &Value) -> Result<Request> {
        let body = match (SOURCE.get(planned), CONTENT_BASE64.get(planned)) {
            ("", "") => CONTENT.get(planned).into(),
            ("", encoded) => BASE64_STANDARD.decode(encoded).map_err(Error::other)?,
            (path, _) => read_file(path, s3::MAX_OBJECT_BYTES)?,
        };
        let request = self.request(Verb::Put).header(ACL_HEADER, ACL.get(planned)).body(body);
        Ok(IN_HEADERS
            .iter()
            .fold(request, |request, (attribute, header)| request.header(header, attribute.get(planned))))
    }

    /// A refusal of a HEAD has no body to show that it comes from S3, and why. That of a GET has.
    async fn head(&self) -> Result<s3::Reply> {
        match self.bucket.send(self.request(Verb::Head)).await {
            Err(error) if error.kind != ErrorKind::Unavailable => {
                let first_byte = self.request(Verb::Get).header("range", "bytes=0-0");
                Err(self.bucket.send(first_byte).await.err().unwrap_or(error))
            }
            head => head,
        }
    }

    async fn tags(&self) -> Result<Value> {
        let tagging = self.bucket.send(self.request(Verb::Get).part("tagging")).await?.xml()?;
        Ok(Value::object(
            tagging.all("Tag").iter().map(|tag| (tag.text_of("Key"), tag.text_of("Value").into())),
        ))
    }

    async fn write_tags(&self, planned: &Value) -> Result<()> {
        let tags = TAGS.value(planned).entries().map(|(key, value)| {
            Element::of("Tag", [Element::leaf("Key", key), Element::leaf("Value", value.text())])
        });
        let request = match Element::of("TagSet", tags) {
            none if none.children.is_empty() => self.request(Verb::Delete),
            tags => self.request(Verb::Put).xml(&Element::of("Tagging", [tags])),
        };
        self.bucket.send(request.part("tagging")).await.map(drop)
    }
}
