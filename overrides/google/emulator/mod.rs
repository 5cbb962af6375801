//! What Google's servers do that their protos do not say. No provider links this.

mod accounts;
mod clusters;
mod compute;
mod connections;
mod secrets;
mod tokens;

use provgen_emulator::hooks::*;

const PROJECT: &str = "emulated-project";
const PROJECT_NUMBER: &str = "123456789";

pub struct Cloud;

impl Behaviour for Cloud {
    fn answer(&self, store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
        let by_id = (request.get("project").text() == PROJECT_NUMBER)
            .then(|| request.clone().with("project", PROJECT));
        let request = by_id.as_ref().unwrap_or(request);
        match (store.document_of(method), method.name.as_str()) {
            ("compute", _) => compute::answer(store, method, request),
            ("container", _) => clusters::answer(store, method, request),
            ("iam", _) => accounts::answer(store, method, request),
            ("secretmanager", _) => secrets::answer(store, method, request),
            ("servicenetworking", _) => connections::answer(store, method, request),
            ("iamcredentials", "GenerateAccessToken") => Ok(tokens::impersonate(store, request)),
            ("resourcemanager", "GetProject") if request.get("project").text() == PROJECT => {
                Ok(Value::object([
                    ("name", format!("projects/{PROJECT_NUMBER}").into()),
                    ("projectId", PROJECT.into()),
                ]))
            }
            ("scheduler", "PauseJob") => with_state(store, method, request, "GetJob", "PAUSED"),
            ("scheduler", "ResumeJob") => with_state(store, method, request, "GetJob", "ENABLED"),
            ("scheduler", "CreateJob") => store.standard_then(method, request, |_, job| {
                job.set("state", "ENABLED");
                Ok(())
            }),
            ("pubsub", "CreateSubscription" | "UpdateSubscription") => {
                store.standard_then(method, request, subscribe)
            }
            _ => store.standard(method, request),
        }
    }

    fn serve_http(&self, store: &mut Store, request: &WebRequest) -> Option<WebReply> {
        tokens::serve(store, request)
    }
}

fn with_state(store: &mut Store, method: &Method, request: &Value, get: &str, state: &str) -> Result<Value> {
    let namespace = store.document_of(method);
    let object = store.picked(&format!("{namespace}.{get}"), request)?;
    object.set("state", state);
    Ok(object.clone())
}

fn subscribe(_: &mut Store, subscription: &mut Value) -> Result<()> {
    fill(subscription, "ackDeadlineSeconds", 10);
    fill(subscription, "messageRetentionDuration", "604800s");
    if subscription.get("expirationPolicy").is_null() {
        fill(subscription, "expirationPolicy.ttl", "2678400s");
    }
    if subscription.get("pushConfig").is_null() {
        subscription.set("pushConfig", Value::empty_object());
    }
    Ok(())
}

/// Some APIs answer with the project's number, whatever they were given.
fn by_number(name: &str) -> String {
    name.replacen(&format!("projects/{PROJECT}/"), &format!("projects/{PROJECT_NUMBER}/"), 1)
}
