//! Answers every HTTP request that is not gRPC.

use http::request::Parts;
use http::{HeaderValue, StatusCode};
use http_body_util::Full;
use provgen_core::Value;
use provgen_model::{Http, Method, Role};
use provgen_runtime::grpc::Response;
use tonic::{Code, Status};

use crate::dispatch::{Cloud, outage, status_name};
use crate::hooks::Result;
use crate::rest;
use crate::{Call, FaultKind};

const OBJECTS_PATH: &str = "/emulator/objects";
const TOKEN_PATH: &str = "/emulator/token";
pub(crate) const UPLOADS_PATH: &str = "/emulator/uploads/";
const REQUESTS_PATH: &str = "/emulator/requests/";
/// What the calls file names a read of one.
const REPORT_METHOD: &str = "/emulator/requests.GetReport";

struct Answer {
    status: StatusCode,
    location: Option<String>,
    body: Value,
}

impl Answer {
    fn ok(body: Value) -> Self {
        Self { status: StatusCode::OK, location: None, body }
    }
}

impl Cloud {
    pub fn serve_web(&mut self, request: &Parts, body: &[u8]) -> Response {
        let (answer, is_throttled) = match self.answer_web(request, body) {
            Ok(answer) => (answer, false),
            Err(status) => {
                let body = Value::object([("message", status.message().into())]);
                (
                    Answer { status: rest::status_of(status.code()), location: None, body },
                    status.code() == Code::ResourceExhausted,
                )
            }
        };
        let text = if answer.status == StatusCode::NO_CONTENT { String::new() } else { answer.body.bare() };
        let mut response = Response::new(tonic::body::Body::new(Full::from(text)));
        *response.status_mut() = answer.status;
        let headers = [
            (
                "content-type",
                Some(
                    if matches!(answer.body, Value::Text(_)) { "text/plain" } else { "application/json" }
                        .to_owned(),
                ),
            ),
            ("location", answer.location),
            ("retry-after", is_throttled.then(|| "1".to_owned())),
        ];
        for (name, value) in headers {
            response.headers_mut().extend(
                value
                    .and_then(|text| HeaderValue::try_from(text).ok())
                    .map(|value| (http::HeaderName::from_static(name), value)),
            );
        }
        response
    }

    fn answer_web(&mut self, request: &Parts, body: &[u8]) -> Result<Answer> {
        self.traffic
            .add(request, body)
            .map_err(|error| Status::internal(format!("the emulator cannot record traffic: {error}")))?;
        let (api, path) = (self.store.api(), request.uri.path());
        let query: Vec<(String, String)> =
            form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes()).into_owned().collect();
        // A credential in the query is looked up like a header, under `?name`.
        let header = |name: &str| match name.strip_prefix('?') {
            Some(name) => query.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone()),
            None => Some(request.headers.get(name)?.to_str().ok()?.to_owned()),
        };
        if path == TOKEN_PATH {
            return self.issue_client_token(&header, body).map(Answer::ok);
        }
        if path == OBJECTS_PATH {
            let token = self.store.emulation.settings.token.as_ref();
            if token.is_some_and(|token| header("authorization") != Some(format!("Bearer {token}"))) {
                return Err(Status::unauthenticated("this takes the emulator's token as a bearer token"));
            }
            let services =
                self.objects().into_iter().map(|(service, objects)| (service, Value::Map(objects)));
            return Ok(Answer::ok(self.store.shown(&Value::Map(services.collect()))));
        }
        if let Some(key) = path.strip_prefix(UPLOADS_PATH).filter(|_| request.method == "PUT") {
            if self.check_credentials(&header).is_ok() {
                return Err(Status::invalid_argument("a signed address takes no credentials"));
            }
            *self.store.note(key) = (body.len() as i64).into();
            return Ok(Answer::ok(Value::empty_object()));
        }
        if let Some(id) = path.strip_prefix(REQUESTS_PATH) {
            let is_outage = |kind| matches!(kind, FaultKind::Unavailable | FaultKind::Throttled);
            let fault = self.faults.strike(REPORT_METHOD, is_outage);
            let answered = outage(fault)
                .and_then(|()| self.check_credentials(&header))
                .and_then(|()| self.report_on(id));
            self.record(Call {
                method: REPORT_METHOD.to_owned(),
                mutating: false,
                request: Value::object([("id", id.into())]),
                status: status_name(&answered),
                idempotency_key: None,
                fault,
            })?;
            return answered;
        }
        let Some((method, http, mut given)) = rest::route(api, request.method.as_str(), path) else {
            let found = self.behaviour.serve_http(&mut self.store, path, &header);
            return found
                .map(Answer::ok)
                .ok_or_else(|| Status::unimplemented(format!("the API has no {} {path}", request.method)));
        };
        let is_parameter = |name: &String| !self.is_key_in_query(name);
        given.extend(
            query
                .iter()
                .filter(|(name, _)| is_parameter(name))
                .map(|(name, value)| (name.as_str(), value.clone())),
        );
        given.extend(http.headers.iter().filter_map(|name| Some((name.as_str(), header(name)?))));
        let message = rest::request(api, method, http, &given, body)?;
        let (method, http) = self.meaning_of_put(method, &message).unwrap_or((method, http));
        let mut reply = self.call(method, message, &header)?;
        let location = match (reply.remove_at(OPERATION_MEMBER), reply.remove_at(OWN_ID_MEMBER)) {
            (Value::Text(operation), _) if http.status == 202 => Some(format!("{REQUESTS_PATH}{operation}")),
            (_, Value::Null) => None,
            (_, id) => Some(format!("{path}/{}", id.bare())),
        };
        let status = StatusCode::from_u16(http.status).unwrap_or(StatusCode::OK);
        Ok(Answer {
            status,
            location: location.filter(|_| http.has_location),
            body: rest::body(http, reply).without_unknowns(),
        })
    }

    /// One PUT may both create and update. Which it does depends on whether the object exists.
    fn meaning_of_put(
        &mut self,
        routed: &'static Method,
        request: &Value,
    ) -> Option<(&'static Method, &'static Http)> {
        let methods = self
            .store
            .methods_of(&routed.service)
            .filter(|_| matches!(routed.role, Some(Role::Create | Role::Update)))?;
        let exists = self.store.find(&routed.service, &crate::standard::id_in(&methods, request)).is_some();
        let role = Some(if exists { Role::Update } else { Role::Create });
        let is_twin = |http: &&Http| {
            routed.http.as_ref().is_some_and(|own| (&own.verb, &own.path) == (&http.verb, &http.path))
        };
        let mut siblings = self
            .store
            .api()
            .services
            .get(&routed.service)?
            .methods
            .iter()
            .filter(|method| method.role == role);
        siblings.find_map(|method| Some((method, method.http.as_ref().filter(is_twin)?)))
    }

    /// What the `Location` of a 202 leads to.
    fn report_on(&mut self, id: &str) -> Result<Answer> {
        self.advance();
        let operation = self.operations.get(id)?;
        let (is_done, failure) = (operation.get("done").is_true(), operation.at("error.message"));
        match &self.store.emulation.conventions.request_status {
            Some(form) => {
                let status = if !is_done {
                    "RUNNING"
                } else if failure.is_null() {
                    &form.done
                } else {
                    &form.failed
                };
                let mut report = Value::empty_object();
                *report.slot_at(&form.field) = status.into();
                *report.slot_at(&form.message) = failure.text().into();
                Ok(Answer::ok(report))
            }
            None if !failure.is_null() => Err(Status::invalid_argument(failure.text())),
            None => Ok(Answer {
                status: if is_done { StatusCode::OK } else { StatusCode::ACCEPTED },
                ..Answer::ok(Value::empty_object())
            }),
        }
    }
}

/// Members of a reply that become its `Location`, and are not sent.
pub(crate) const OPERATION_MEMBER: &str = "$operation";
pub(crate) const OWN_ID_MEMBER: &str = "$id";
