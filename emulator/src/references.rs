//! Ids of one object in another.

use provgen_core::Value;
use provgen_model::matches_any;
use tonic::Status;

use crate::hooks::Result;
use crate::standard::SCOPE_MEMBER;
use crate::store::Store;

impl Store {
    /// An id that the emulator never issued is taken on trust.
    pub fn check_references(&self, request: &Value) -> Result<()> {
        match find_reference(request, &mut |_, id| self.deleted.contains(id) || self.unsettled.contains(id)) {
            Some((field, id)) if self.deleted.contains(id) => {
                Err(Status::not_found(format!("{field}: {id} not found")))
            }
            Some((field, id)) => Err(Status::failed_precondition(format!("{field}: {id} is not ready"))),
            None => Ok(()),
        }
    }

    /// If the cloud cascades: the objects, by service and id, that were made under this one's path.
    pub(crate) fn dependants(&self, id: &str) -> Vec<(String, String)> {
        let Some(own) = self.issued_part(id).filter(|_| self.emulation.settings.cascades) else {
            return Vec::new();
        };
        let all = self
            .objects
            .iter()
            .flat_map(|(service, objects)| objects.iter().map(move |(id, object)| (service, id, object)));
        let within = all.filter(|(_, other, object)| {
            *other != id && object.get(SCOPE_MEMBER).entries().any(|(_, parent)| parent.text() == own)
        });
        within.map(|(service, id, _)| (service.clone(), id.clone())).collect()
    }

    pub fn check_unused(&self, whole_id: &str) -> Result<()> {
        let (id, dependants) = (self.issued_part(whole_id).unwrap_or(whole_id), self.dependants(whole_id));
        // What has no delete of its own goes with its parent.
        let can_be_deleted = |(service, _): &(&String, _)| {
            self.methods_of(service).is_some_and(|methods| methods.delete.is_some())
        };
        let loose = &self.emulation.settings.loose_references;
        for (user_id, user) in
            self.objects.iter().filter(can_be_deleted).flat_map(|(_, objects)| objects).filter(
                |(user_id, _)| {
                    *user_id != whole_id && dependants.iter().all(|(_, dependant)| dependant != *user_id)
                },
            )
        {
            if let Some((field, _)) =
                find_reference(user, &mut |field, held| held == id && !matches_any(loose, field))
            {
                return Err(Status::failed_precondition(format!(
                    "{id} is still in use, as {field} of {user_id}"
                )));
            }
        }
        Ok(())
    }
}

/// The first field and id that `is_sought` accepts, among the fields named `*_id` or `*_ids`.
fn find_reference<'a>(
    value: &'a Value,
    is_sought: &mut impl FnMut(&str, &str) -> bool,
) -> Option<(&'a str, &'a str)> {
    let in_items = value.items().iter().find_map(|item| find_reference(item, is_sought));
    in_items.or_else(|| {
        value.entries().find_map(|(field, member)| {
            let is_reference = ["_id", "_ids", "Id", "Ids"].iter().any(|ending| field.ends_with(ending));
            let mut ids = member
                .items()
                .iter()
                .chain([member])
                .map(Value::text)
                .filter(|id| is_reference && !id.is_empty());
            ids.find(|id| is_sought(field, id))
                .map(|id| (field.as_str(), id))
                .or_else(|| find_reference(member, is_sought))
        })
    })
}
