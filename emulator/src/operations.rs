//! Operations that take time, and refuse to overlap on one object.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use provgen_core::Value;
use provgen_model::{Field, Method, Role};
use provgen_runtime::grpc::message::TYPE_MEMBER;
use tonic::{Code, Status};

use crate::Behaviour;
use crate::faults::FaultKind;
use crate::hooks::Result;
use crate::standard::id_in;
use crate::status::{WHEN_FAILED, WHEN_READY};
use crate::store::Store;

/// What happens to an object when its operation ends.
#[derive(Clone)]
pub(crate) enum Completion {
    /// `picked` holds the request fields that pick the new object.
    Ready {
        service: String,
        id: String,
        picked: Value,
    },
    Remove {
        service: String,
        id: String,
    },
}

impl Store {
    pub(crate) fn complete_later(&mut self, completion: Completion) {
        let (Completion::Ready { id, .. } | Completion::Remove { id, .. }) = &completion;
        self.unsettled.insert(self.issued_part(id).unwrap_or(id).to_owned());
        self.completions.push(completion);
    }

    pub(crate) fn complete(
        &mut self,
        completions: Vec<Completion>,
        behaviour: &dyn Behaviour,
        has_failed: bool,
    ) {
        for completion in completions {
            match completion {
                Completion::Ready { service, id, .. } => {
                    self.unsettled.remove(self.issued_part(&id).unwrap_or(&id));
                    self.set_status(&service, &id, if has_failed { WHEN_FAILED } else { WHEN_READY });
                }
                Completion::Remove { service, id } => {
                    self.unsettled.remove(self.issued_part(&id).unwrap_or(&id));
                    let others = [self.dependants(&id), self.children(&service, &id)].concat();
                    for (service, id) in [(service, id)].into_iter().chain(others) {
                        self.remove(&service, &id)
                            .into_iter()
                            .for_each(|object| behaviour.deleted(self, &service, &object));
                    }
                }
            }
        }
    }

    /// The fields that pick the call's object: those of a new one, over the request's own.
    pub(crate) fn subject(&self, method: &Method, request: &Value) -> Value {
        let mut subject = request.clone();
        for completion in self.completions.iter() {
            if let Completion::Ready { service, picked, .. } = completion
                && *service == method.service
            {
                let is_new = |field: &str| method.role == Some(Role::Create) || request.get(field).is_null();
                picked
                    .entries()
                    .filter(|(field, _)| is_new(field))
                    .for_each(|(field, part)| subject.set(field, part));
            }
        }
        subject
    }

    /// The last part of the id of what the call at hand has made, if anything.
    pub(crate) fn new_own_id(&self, method: &Method) -> Value {
        let own = self.methods_of(&method.service).and_then(|methods| methods.id_fields.last().copied());
        own.map_or(Value::Null, |own| self.subject(method, Value::NULL).get(&own.name).clone())
    }

    /// The id on which calls take turns: the object's own, or its parent's if that is part of its id.
    fn turn_of(&self, method: &Method, subject: &Value) -> Option<String> {
        if method.transcoding().is_some() {
            return self.name_of(&method.service, subject).map(|name| format!("{} {name}", method.service));
        }
        let names_object = |field: &&Field| !self.emulation.conventions.localities.contains(&field.name);
        let by_id = self
            .methods_of(&method.service)
            .and_then(|methods| methods.id_fields.into_iter().find(names_object));
        let by_position = self
            .api()
            .message(&method.request)
            .fields
            .iter()
            .find(names_object)
            .filter(|_| method.role != Some(Role::Create));
        [by_id, by_position]
            .into_iter()
            .flatten()
            .map(|field| subject.get(&field.name))
            .find(|id| !id.is_null())
            .map(Value::to_string)
    }
}

#[derive(Clone)]
struct Running {
    id: String,
    method: &'static Method,
    turn: Option<String>,
    /// None for one that never ends.
    ends: Option<Instant>,
    fault: Option<FaultKind>,
    subject: Value,
    result: Value,
    completions: Vec<Completion>,
}

#[derive(Clone)]
pub(crate) struct Operations {
    length: Duration,
    messages: HashMap<String, Value>,
    running: Vec<Running>,
    /// By the path at which each is read, those of transcoded methods.
    pub watched: HashMap<String, crate::polling::Watched>,
}

impl Operations {
    pub fn new(length: Duration) -> Self {
        Self { length, messages: HashMap::new(), running: Vec::new(), watched: HashMap::new() }
    }

    pub fn get(&self, id: &str) -> Result<Value> {
        self.messages.get(id).cloned().ok_or_else(|| Status::not_found(format!("operation {id} not found")))
    }

    pub fn check_turn(&self, store: &Store, method: &Method, request: &Value) -> Result<()> {
        let turn = store.turn_of(method, request);
        let Some(other) = self.running.iter().find(|other| turn.is_some() && other.turn == turn) else {
            return Ok(());
        };
        let message =
            store.emulation.conventions.busy_messages.first().map_or("conflicting operation", String::as_str);
        Err(Status::failed_precondition(format!("{message} \"{}\" detected", other.id)))
    }

    /// Wraps the result of a call in an operation that is not yet done.
    pub fn begin(
        &mut self,
        store: &mut Store,
        method: &'static Method,
        request: &Value,
        result: Value,
        fault: Option<FaultKind>,
    ) -> Value {
        let (api, id, subject) = (store.api(), store.new_id(), store.subject(method, request));
        let mut message = Value::object([("id", id.as_str().into())]);
        if api.message(&method.reply).field("created_at").is_some() {
            message.set("created_at", store.now());
        }
        if let Some(name) = method.operation.as_ref().and_then(|types| types.metadata.as_deref()) {
            let value_of = |name: &str| {
                Some(subject.get(name)).filter(|given| !given.is_null()).unwrap_or(result.get(name)).clone()
            };
            let scalars = api.message(name).fields.iter().filter(|field| field.message_name().is_none());
            let known = scalars.map(|field| (field.name.as_str(), value_of(&field.name)));
            message.set("metadata", any(name, Value::object(known)));
        }
        self.messages.insert(id.clone(), message.clone());
        self.running.push(Running {
            id,
            method,
            turn: store.turn_of(method, &subject),
            ends: (fault != Some(FaultKind::EndlessOperation)).then(|| Instant::now() + self.length),
            fault,
            subject,
            result,
            completions: std::mem::take(&mut store.completions),
        });
        message
    }

    pub fn end_the_endless(&mut self) {
        self.running
            .iter_mut()
            .for_each(|running| running.ends = running.ends.or_else(|| Some(Instant::now())));
    }

    /// Ends every operation whose time has come.
    pub fn advance(&mut self, store: &mut Store, behaviour: &dyn Behaviour) {
        let now = Instant::now();
        for ended in self.running.extract_if(.., |running| running.ends.is_some_and(|ends| ends <= now)) {
            let fails = ended.fault == Some(FaultKind::FailedOperation);
            store.complete(ended.completions, behaviour, fails);
            let message = self.messages.entry(ended.id).or_default();
            message.set("done", true);
            if fails {
                message.set(
                    "error",
                    Value::object([
                        ("code", (Code::Internal as i64).into()),
                        ("message", "an injected failure".into()),
                    ]),
                );
            } else if let Some(name) =
                ended.method.result().filter(|_| ended.fault != Some(FaultKind::EmptyResponse))
            {
                let methods =
                    store.methods_of(&ended.method.service).filter(|methods| methods.object == name);
                let current = methods.and_then(|methods| {
                    store.find(&ended.method.service, &id_in(&methods, &ended.subject)).cloned()
                });
                message.set("response", any(name, store.fitted(&current.unwrap_or(ended.result), name)));
            }
        }
    }
}

impl Store {
    /// A result without the members that its message lacks, as when a delete gives nothing back.
    pub(crate) fn fitted(&self, result: &Value, message: &str) -> Value {
        let fields = self.api().message(message).fields.iter();
        self.shown(&Value::object(fields.map(|field| (field.name.as_str(), result.get(&field.name).clone()))))
    }
}

fn any(message: &str, value: Value) -> Value {
    value.with(TYPE_MEMBER, format!("type.googleapis.com/{message}"))
}
