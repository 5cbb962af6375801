//! Calls of transcoded methods, and the operations that they leave to be read.

use http::StatusCode;
use provgen_core::{Value, split_template};
use provgen_model::{Http, Method, Transcoding};
use provgen_runtime::grpc::message::TYPE_MEMBER;

use crate::dispatch::{Cloud, Header, outage, status_name};
use crate::hooks::{Result, WebReply};
use crate::transcoding::{self, REQUEST_ID, written};
use crate::{Call, FaultKind, rest};

/// What the calls file names a read of an operation.
const POLL_METHOD: &str = "/emulator/operations.GetOperation";

/// An operation, as its address leads to it.
#[derive(Clone)]
pub(crate) struct Watched {
    id: String,
    name: String,
    /// Whether it has a `status`, and not the standard `done`.
    has_status: bool,
    /// For one that lists its errors: its own address, and its region or zone.
    links: Option<Value>,
}

impl Cloud {
    pub fn call_transcoded(
        &mut self,
        method: &'static Method,
        binding: (&Http, &Transcoding),
        given: &[(&str, String)],
        body: &[u8],
        header: Header,
    ) -> WebReply {
        let api = self.store.api();
        let body = (body, &*self.store.emulation.settings.dropped_members);
        let answered =
            transcoding::request(api, method, binding, given, body).and_then(|(request, request_id)| {
                let header = |name: &str| if name == REQUEST_ID { request_id.clone() } else { header(name) };
                let reply = self.call(method, request.clone(), &header)?;
                Ok(match &binding.1.polled_at {
                    Some(place) => self.watch(method, place, &request, &reply),
                    None => written(api, &method.reply, &self.store.shown(&reply)),
                })
            });
        in_json(answered)
    }

    fn watch(&mut self, method: &Method, place: &str, request: &Value, operation: &Value) -> Value {
        let (api, id) = (self.store.api(), operation.get("id").text().to_owned());
        let (start, parameters) = split_template(place);
        let place = parameters
            .fold(start.to_owned(), |path, (field, literal)| path + request.get(field).text() + literal);
        let shape = api.message(&method.reply);
        let has_status = shape.field("done").is_none();
        let name = format!("{}operation-{id}", if has_status { "" } else { "operations/" });
        let address = api.services[&method.service].address.as_deref().unwrap_or_default();
        let links = shape.field("httpErrorStatusCode").map(|_| {
            let scope = format!("{address}{}", place.trim_end_matches("/operations/"));
            let places = ["region", "zone"].into_iter().filter(|name| !request.get(name).is_null());
            Value::object(places.map(|name| (name, scope.as_str().into())))
                .with("selfLink", format!("{address}{place}{name}"))
        });
        let watched = Watched { id, name, has_status, links };
        self.operations
            .watched
            .insert(format!("{}{place}{}", rest::host_prefix(api, method), watched.name), watched.clone());
        self.on_the_wire(&watched, operation)
    }

    /// Nothing if no operation has this address.
    pub fn poll(&mut self, path: &str, header: Header) -> Option<WebReply> {
        let watched = self.operations.watched.get(path)?.clone();
        let fault = self
            .faults
            .strike(POLL_METHOD, |kind| matches!(kind, FaultKind::Unavailable | FaultKind::Throttled));
        self.advance();
        let answered = outage(fault)
            .and_then(|()| self.check_credentials(header))
            .and_then(|()| self.operations.get(&watched.id))
            .map(|operation| self.on_the_wire(&watched, &operation));
        let (request, status) = (Value::object([("name", watched.name.into())]), status_name(&answered));
        let call = Call {
            method: POLL_METHOD.to_owned(),
            mutating: false,
            request,
            status,
            idempotency_key: None,
            fault,
        };
        Some(in_json(self.record(call).and(answered)))
    }

    fn on_the_wire(&self, watched: &Watched, operation: &Value) -> Value {
        let (is_done, error) = (operation.get("done").is_true(), operation.get("error"));
        let mut sent = watched.links.clone().unwrap_or_default().with("name", watched.name.as_str());
        if watched.has_status {
            sent.set("status", if is_done { "DONE" } else { "RUNNING" });
        } else {
            for member in ["done", "metadata", "response"] {
                let held = operation.get(member);
                sent.set(
                    member,
                    written(self.store.api(), provgen_core::last_segment(held.get(TYPE_MEMBER).text()), held),
                );
            }
        }
        match watched.links {
            Some(_) if !error.is_null() => {
                let cause = Value::object([
                    ("code", "INTERNAL_ERROR".into()),
                    ("message", error.get("message").clone()),
                ]);
                sent.with("httpErrorStatusCode", 500)
                    .with("error", Value::object([("errors", Value::List(vec![cause]))]))
            }
            _ => sent.with("error", error),
        }
    }
}

fn in_json(answered: Result<Value>) -> WebReply {
    let (status, body) = match answered {
        Ok(reply) => (StatusCode::OK, rest::without_nulls(&reply).without_unknowns()),
        Err(status) => transcoding::refusal(&status),
    };
    WebReply::json(status, &if body.is_null() { Value::empty_object() } else { body })
}
