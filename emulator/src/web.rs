//! Answers every HTTP request that is not gRPC.

use http::request::Parts;
use http::{HeaderValue, StatusCode};
use http_body_util::Full;
use percent_encoding::percent_decode_str;
use provgen_core::Value;
use provgen_model::{Http, Method, Role};
use provgen_runtime::grpc::Response;
use tonic::{Code, Status};

use crate::dispatch::{Cloud, outage, status_name};
use crate::hooks::{Result, WebReply, WebRequest};
use crate::rest;
use crate::{Call, FaultKind};

const OBJECTS_PATH: &str = "/emulator/objects";
const TOKEN_PATH: &str = "/emulator/token";
pub(crate) const UPLOADS_PATH: &str = "/emulator/uploads/";
const REQUESTS_PATH: &str = "/emulator/requests/";
/// What the calls file names a read of one.
const REPORT_METHOD: &str = "/emulator/requests.GetReport";

impl WebReply {
    pub(crate) fn json(status: StatusCode, body: &Value) -> Self {
        let media_type = if matches!(body, Value::Text(_)) { "text/plain" } else { "application/json" };
        let body = if status == StatusCode::NO_CONTENT { String::new() } else { body.bare() };
        Self { status: status.as_u16(), headers: vec![("content-type", media_type.to_owned())], body }
    }

    fn of(body: Value) -> Self {
        Self::json(StatusCode::OK, &body)
    }

    fn refusal(status: Status) -> Self {
        let mut reply = Self::json(
            rest::status_of(status.code()),
            &Value::object([("message", status.message().into())]),
        );
        reply
            .headers
            .extend((status.code() == Code::ResourceExhausted).then(|| ("retry-after", "1".to_owned())));
        reply
    }
}

impl Cloud {
    pub fn serve_web(&mut self, request: &Parts, body: &[u8]) -> Response {
        let reply = self.answer_web(request, body).unwrap_or_else(WebReply::refusal);
        let mut response = Response::new(tonic::body::Body::new(Full::from(reply.body)));
        *response.status_mut() =
            StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let headers = reply.headers.into_iter().filter_map(|(name, text)| {
            Some((http::HeaderName::from_static(name), HeaderValue::try_from(text).ok()?))
        });
        response.headers_mut().extend(headers);
        response
    }

    /// What the cloud's hooks serve is recorded, and struck by faults, as any call is.
    fn answer_by_hook(&mut self, request: &WebRequest) -> Result<WebReply> {
        let (method, mutating) = (format!("HTTP.{}", request.verb), !matches!(request.verb, "GET" | "HEAD"));
        let fault = self.faults.strike(&method, |kind| {
            matches!(kind, FaultKind::Unavailable | FaultKind::Throttled)
                || (mutating && kind == FaultKind::LostReply)
        });
        let answered = outage(fault).and_then(|()| {
            let unknown =
                || Status::unimplemented(format!("the API has no {} {}", request.verb, request.path));
            self.behaviour.serve_http(&mut self.store, request).ok_or_else(unknown)
        });
        let answered = if fault == Some(FaultKind::LostReply) {
            Err(Status::unavailable("an injected loss"))
        } else {
            answered
        };
        let body = String::from_utf8_lossy(request.body);
        let request = Value::object([("path", request.path.into()), ("body", body.as_ref().into())]);
        self.record(Call {
            method,
            mutating,
            request,
            status: status_name(&answered),
            idempotency_key: None,
            fault,
        })?;
        answered
    }

    fn answer_web(&mut self, request: &Parts, body: &[u8]) -> Result<WebReply> {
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
            return self.issue_client_token(&header, body).map(WebReply::of);
        }
        if path == OBJECTS_PATH {
            let token = self.store.emulation.settings.token.as_ref();
            if token.is_some_and(|token| header("authorization") != Some(format!("Bearer {token}"))) {
                return Err(Status::unauthenticated("this takes the emulator's token as a bearer token"));
            }
            let services =
                self.objects().into_iter().map(|(service, objects)| (service, Value::Map(objects)));
            return Ok(WebReply::of(self.store.shown(&Value::Map(services.collect()))));
        }
        if let Some(key) = path.strip_prefix(UPLOADS_PATH).filter(|_| request.method == "PUT") {
            if self.check_credentials(&header).is_ok() {
                return Err(Status::invalid_argument("a signed address takes no credentials"));
            }
            *self.store.note(key) = (body.len() as i64).into();
            return Ok(WebReply::of(Value::empty_object()));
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
        if let Some(report) = self.poll(path, &header).filter(|_| request.method == "GET") {
            return Ok(report);
        }
        let Some((method, http, mut given)) = rest::route(api, request.method.as_str(), path) else {
            let (verb, path) = (request.method.as_str(), percent_decode_str(path).decode_utf8_lossy());
            return self.answer_by_hook(&WebRequest {
                verb,
                path: &path,
                query: &query,
                header: &header,
                body,
            });
        };
        let is_parameter = |name: &String| !self.is_key_in_query(name);
        given.extend(
            query
                .iter()
                .filter(|(name, _)| is_parameter(name))
                .map(|(name, value)| (name.as_str(), value.clone())),
        );
        given.extend(http.headers.iter().filter_map(|name| Some((name.as_str(), header(name)?))));
        if let Some(transcoding) = &http.transcoding {
            return Ok(self.call_transcoded(method, (http, transcoding), &given, body, &header));
        }
        let message = rest::request(api, method, http, &given, body)?;
        let (method, http) = self.meaning_of_put(method, &message).unwrap_or((method, http));
        let mut reply = self.call(method, message, &header)?;
        let location = match (reply.remove_at(OPERATION_MEMBER), reply.remove_at(OWN_ID_MEMBER)) {
            (Value::Text(operation), _) if http.status == 202 => Some(format!("{REQUESTS_PATH}{operation}")),
            (_, Value::Null) => None,
            (_, id) => Some(format!("{path}/{}", id.bare())),
        };
        let status = StatusCode::from_u16(http.status).unwrap_or(StatusCode::OK);
        let mut answer = WebReply::json(status, &rest::body(http, reply).without_unknowns());
        answer.headers.extend(location.filter(|_| http.has_location).map(|location| ("location", location)));
        Ok(answer)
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
    fn report_on(&mut self, id: &str) -> Result<WebReply> {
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
                Ok(WebReply::of(report))
            }
            None if !failure.is_null() => Err(Status::invalid_argument(failure.text())),
            None => Ok(WebReply::json(
                if is_done { StatusCode::OK } else { StatusCode::ACCEPTED },
                &Value::empty_object(),
            )),
        }
    }
}

/// Members of a reply that become its `Location`, and are not sent.
pub(crate) const OPERATION_MEMBER: &str = "$operation";
pub(crate) const OWN_ID_MEMBER: &str = "$id";
