//! Takes one call through all that a strict server does with it.

use std::collections::{BTreeMap, HashMap};

use provgen_core::Value;
use provgen_model::{Method, Role};
use tonic::{Code, Status};

use crate::Behaviour;
use crate::calls::Traffic;
use crate::calls::{Call, CallLog};
use crate::check::check;
use crate::faults::{FaultKind, Faults};
use crate::hooks::Result;
use crate::oddities::Oddity;
use crate::operations::Operations;
use crate::store::Store;
use crate::web::{OPERATION_MEMBER, OWN_ID_MEMBER};

pub(crate) type Header<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) struct Cloud {
    pub store: Store,
    pub behaviour: &'static dyn Behaviour,
    pub operations: Operations,
    pub faults: Faults,
    /// For each service with a write that no read has followed, its objects before that write.
    pub unread: HashMap<String, BTreeMap<String, Value>>,
    pub log: CallLog,
    pub traffic: Traffic,

    /// The first reply to each idempotency key.
    pub replies: HashMap<String, Value>,
}

impl Cloud {
    pub fn call(&mut self, method: &'static Method, request: Value, header: Header) -> Result<Value> {
        let conventions = &self.store.emulation.conventions;
        let is_public = conventions.public_services.contains(&method.service);
        let key_name = method.transcoding().map(|_| crate::transcoding::REQUEST_ID);
        let key = conventions.headers.idempotency_key.as_deref().or(key_name).and_then(header);
        let is_write = method.mutating && !is_public;
        let fault = self.strike(method, is_write);
        let answered = match fault {
            Some(FaultKind::QuotingError) => Err(Status::invalid_argument(format!(
                "an injected refusal of {request}, sent with {}",
                self.credentials_in(header).join(" and ")
            ))),
            _ => outage(fault)
                .and_then(|()| if is_public { Ok(()) } else { self.check_credentials(header) })
                .and_then(|()| self.answer_once(method, &request, key.as_deref(), fault)),
        };
        let answered = match fault {
            Some(FaultKind::LostReply) => Err(Status::unavailable("an injected loss")),
            Some(kind) if FaultKind::ODD_REPLIES.contains(&kind) => {
                answered.map(|reply| self.distorted(method, kind, reply))
            }
            _ => answered,
        };
        let call = Call {
            method: method.full_name(),
            mutating: is_write,
            // A token exchange may carry the user's real credentials.
            request: if is_public && method.mutating { Value::empty_object() } else { request },
            status: status_name(&answered),
            idempotency_key: key,
            fault,
        };
        self.record(call)?;
        answered
    }

    pub fn record(&mut self, call: Call) -> Result<()> {
        self.log
            .add(call)
            .map_err(|error| Status::internal(format!("the emulator cannot record calls: {error}")))
    }

    fn strike(&mut self, method: &Method, is_write: bool) -> Option<FaultKind> {
        let is_public = self.store.emulation.conventions.public_services.contains(&method.service);
        self.faults.strike(&method.full_name(), |kind| match kind {
            FaultKind::Unavailable | FaultKind::Throttled | FaultKind::QuotingError => true,
            FaultKind::LostReply => is_write,
            FaultKind::FailedOperation | FaultKind::EndlessOperation => self.store.reports_outcome(method),
            FaultKind::EmptyResponse => method.operation.is_some(),
            FaultKind::StaleRead => !method.mutating && self.unread.contains_key(&method.service),
            // Without its addresses and its token, a client would get to no other reply.
            FaultKind::MissingMembers
            | FaultKind::NullMembers
            | FaultKind::ExtraMembers
            | FaultKind::UnknownEnums => !is_public,
        })
    }

    fn distorted(&mut self, method: &Method, kind: FaultKind, mut reply: Value) -> Value {
        let is_operation = method.operation.is_some() || self.is_poll(method);
        let dice = self.faults.dice(&method.reply);
        let mut oddity = Oddity { api: self.store.api(), kind, is_json: method.http.is_some(), dice };
        if is_operation {
            oddity.distort_operation(&mut reply)
        } else {
            oddity.distort(&method.reply, &mut reply)
        }
        reply
    }

    fn is_poll(&self, method: &Method) -> bool {
        let operations = self.store.emulation.conventions.operations.as_ref();
        operations.is_some_and(|operations| operations.poll == method.full_name())
    }

    pub fn objects(&mut self) -> BTreeMap<String, BTreeMap<String, Value>> {
        self.advance();
        self.store.objects.clone().into_iter().filter(|(_, objects)| !objects.is_empty()).collect()
    }

    pub fn advance(&mut self) {
        self.operations.advance(&mut self.store, self.behaviour);
    }

    fn answer_once(
        &mut self,
        method: &'static Method,
        request: &Value,
        key: Option<&str>,
        fault: Option<FaultKind>,
    ) -> Result<Value> {
        let key = key.filter(|_| method.mutating).map(|key| format!("{} {key}", method.full_name()));
        if let Some(first) = key.as_ref().and_then(|key| self.replies.get(key)) {
            return Ok(first.clone());
        }
        let api = self.store.api();
        let is_partial = method
            .http
            .as_ref()
            .is_some_and(|http| http.merge_patch && (http.kind.is_some() || http.transcoding.is_some()));
        check(api, api.message(&method.request), request, "", is_partial)?;
        self.advance();
        let answered = self.answer_with_lag(method, request, fault);
        // What no operation has taken over is complete at once.
        let completions = std::mem::take(&mut self.store.completions);
        self.store.complete(completions, self.behaviour, false);
        answered.inspect(|reply| self.replies.extend(key.map(|key| (key, reply.clone()))))
    }

    /// Once a read has followed a write, no later one goes back on it.
    fn answer_with_lag(
        &mut self,
        method: &'static Method,
        request: &Value,
        fault: Option<FaultKind>,
    ) -> Result<Value> {
        let service = &method.service;
        if method.mutating {
            if self.faults.may_strike(FaultKind::StaleRead) {
                self.unread
                    .insert(service.clone(), self.store.objects.get(service).cloned().unwrap_or_default());
            }
        } else if let Some(before) =
            self.unread.remove(service).filter(|_| fault == Some(FaultKind::StaleRead))
        {
            let current = self.store.objects.insert(service.clone(), before).unwrap_or_default();
            let answered = self.answer(method, request, fault);
            self.store.objects.insert(service.clone(), current);
            return answered;
        }
        self.answer(method, request, fault)
    }

    fn answer(
        &mut self,
        method: &'static Method,
        request: &Value,
        fault: Option<FaultKind>,
    ) -> Result<Value> {
        let (conventions, name) = (&self.store.emulation.conventions, method.full_name());
        if self.is_poll(method) {
            return self.operations.get(request.entries().next().map_or("", |(_, id)| id.text()));
        }
        if let Some(discovery) = conventions.discovery.as_ref().filter(|discovery| discovery.method == name) {
            let ids: std::collections::BTreeSet<&String> = discovery.ids.values().collect();
            let endpoint = |id: &String| {
                Value::object([("id", id.as_str().into()), ("address", self.store.address.as_str().into())])
            };
            let field = self
                .store
                .api()
                .message(&method.reply)
                .fields
                .iter()
                .find(|field| field.message_name().is_some());
            return self.store.page(
                method,
                request,
                field.map_or("", |field| &field.name),
                ids.into_iter().map(endpoint).collect::<Vec<_>>().iter(),
            );
        }
        if method.operation.is_some() || (method.mutating && !conventions.busy_messages.is_empty()) {
            self.operations.check_turn(&self.store, method, request)?;
        }
        let is_skipped = fault == Some(FaultKind::FailedOperation) && method.role != Some(Role::Create);
        let result =
            if is_skipped { Value::Null } else { self.behaviour.answer(&mut self.store, method, request)? };
        if method.operation.is_some() {
            return Ok(self.operations.begin(&mut self.store, method, request, result, fault));
        }
        let mut reply = self.store.fitted(&result, &method.reply);
        let Some(http) = method.http.as_ref().filter(|it| method.mutating && it.transcoding.is_none()) else {
            return Ok(reply);
        };
        reply.set(OWN_ID_MEMBER, self.store.new_own_id(method));
        if http.status == 202 || self.store.shows_progress(method) {
            reply.set(
                OPERATION_MEMBER,
                self.operations.begin(&mut self.store, method, request, result, fault).get("id"),
            );
        }
        Ok(reply)
    }
}

/// Fails for the faults that stop a call before it is looked at.
pub(crate) fn outage(fault: Option<FaultKind>) -> Result<()> {
    match fault {
        Some(FaultKind::Unavailable) => Err(Status::unavailable("an injected outage")),
        Some(FaultKind::Throttled) => Err(Status::resource_exhausted("an injected limit")),
        _ => Ok(()),
    }
}

pub(crate) fn status_name<T>(answered: &Result<T>) -> String {
    format!("{:?}", answered.as_ref().map_or_else(Status::code, |_| Code::Ok))
}
