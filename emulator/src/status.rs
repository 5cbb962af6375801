//! The status that an object shows while work on it goes on, and after.

use provgen_model::{Method, Role, Type};

use crate::store::Store;

const STATUS_PATHS: [&str; 3] = ["status", "state", "metadata.state"];
pub(crate) const WHILE_CREATING: &[&str] = &["CREATING", "PROVISIONING", "PENDING", "BUSY"];
pub(crate) const WHILE_DELETING: &[&str] = &["DELETING", "DESTROYING"];
pub(crate) const WHEN_READY: &[&str] = &["READY", "ACTIVE", "RUNNING", "AVAILABLE"];
pub(crate) const WHEN_FAILED: &[&str] = &["ERROR", "FAILED"];

impl Store {
    /// Sets the first of the states that the object's status can have.
    pub(crate) fn set_status(&mut self, service: &str, id: &str, states: &[&str]) {
        if let Some(((field, state), object)) = self.status_among(service, states).zip(self.find(service, id))
        {
            *object.slot_at(field) = state.into();
        }
    }

    /// Whether a client can see from the objects' status that a creation or a deletion takes time.
    pub(crate) fn shows_progress(&self, method: &Method) -> bool {
        !self.completions.is_empty() && self.status_among(&method.service, WHILE_CREATING).is_some()
    }

    /// Whether a client can learn how the work ends that a call begins: from an operation, a report or a status.
    pub(crate) fn reports_outcome(&self, method: &Method) -> bool {
        let has_status = |states| self.status_among(&method.service, states).is_some();
        method.operation.is_some()
            || method.http.as_ref().is_some_and(|http| {
                (http.status == 202 && http.has_location)
                    || (method.role == Some(Role::Create)
                        && has_status(WHILE_CREATING)
                        && has_status(WHEN_FAILED))
            })
    }

    /// The status field, and its own spelling of the first state that it has. One that users set is no status.
    fn status_among(&self, service: &str, states: &[&str]) -> Option<(&'static str, &'static str)> {
        let (api, methods) = (self.api(), self.methods_of(service)?);
        let (path, field) = STATUS_PATHS
            .into_iter()
            .find_map(|path| Some((path, api.field_at(api.message(methods.object), path)?)))?;
        let Type::Enum(listing) = &field.ty else { return None };
        let is_chosen = methods.create.is_some_and(|create| {
            api.message(&create.request).field(path).is_some_and(|field| !field.output_only)
        });
        let values = &api.enums.get(listing).filter(|_| !is_chosen)?.values;
        let found = states
            .iter()
            .find_map(|state| values.iter().find(|value| value.name.eq_ignore_ascii_case(state)))?;
        Some((path, &found.name))
    }
}
