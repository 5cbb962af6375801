//! A share of a group's members. Several shares of one group have the same id.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

use super::api::group_service::{LIST_MEMBERS, UPDATE_MEMBERS};
use super::attr::{GROUP_ID, ID, MEMBERS};
use super::msg::member_delta_member_action::{ADD, REMOVE};
use super::msg::{self, member_delta, update_group_members_request as batch};

const ID_PREFIX: &str = "group-membership/";
const MAX_DELTAS: usize = 1000;

type Members = BTreeSet<String>;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let group = GROUP_ID.get(job.planned);
    let present = listed(job, group).await?;
    let taken = Vec::from_iter(&present & &declared(job.planned));
    if !taken.is_empty() {
        let taken = taken.join(",");
        let message = format!("the group has {taken} already. Their import id is {group},{taken}.");
        return Err(Error::new(ErrorKind::AlreadyExists, message));
    }
    job.claim(&format!("{ID_PREFIX}{group}"));
    write(job, &present).await
}

/// An import id is the group's, and then the members to adopt, after commas. With none, it adopts all.
pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().unwrap_or_default();
    let mut parts = id.trim_start_matches(ID_PREFIX).split(',');
    let group = parts.next().unwrap_or_default();
    // After an update that failed, members of either state may be there.
    let mut ours = &declared(job.prior) | &declared(job.planned);
    ours.extend(parts.map(str::to_owned));
    let mut members = listed(job, group).await?;
    if !ours.is_empty() || !GROUP_ID.value(job.expected()).is_null() {
        members = &members & &ours;
    }
    if members.is_empty() && !declared(job.expected()).is_empty() {
        return Err(Error::new(ErrorKind::Gone, "the group has none of these members"));
    }
    Ok(Value::object([
        (ID.name(), format!("{ID_PREFIX}{group}").into()),
        (GROUP_ID.name(), group.into()),
        (MEMBERS.name(), members.into_iter().collect()),
    ]))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    write(job, &listed(job, GROUP_ID.get(job.prior)).await?).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    update(job).await
}

fn declared(state: &Value) -> Members {
    MEMBERS.get(state).iter().map(Value::bare).collect()
}

async fn listed(job: &Job<'_>, group: &str) -> Result<Members> {
    let request = Value::object([(msg::list_group_members_request::GROUP_ID, group.into())]);
    let members = job.client.list(&LIST_MEMBERS, &request, msg::list_group_members_response::MEMBERS).await;
    let ids = |member: &Value| member.get(msg::group_member::SUBJECT_ID).text().to_owned();
    Ok(members.map_err(Error::about_the_object)?.iter().map(ids).collect())
}

async fn write(job: &Job<'_>, present: &Members) -> Result<()> {
    let (wanted, had) = (declared(job.planned), &declared(job.prior) & present);
    let changes =
        wanted.difference(present).map(|id| (ADD, id)).chain(had.difference(&wanted).map(|id| (REMOVE, id)));
    let deltas = Vec::from_iter(changes.map(|(action, id)| {
        Value::object([(member_delta::ACTION, action.into()), (member_delta::SUBJECT_ID, id.as_str().into())])
    }));
    for some in deltas.chunks(MAX_DELTAS) {
        let group = (batch::GROUP_ID, GROUP_ID.sent(job.expected()));
        job.client
            .call(&UPDATE_MEMBERS, &Value::object([group, (batch::MEMBER_DELTAS, some.iter().collect())]))
            .await?;
    }
    Ok(())
}
