//! A user joins and leaves groups by calls on those groups.

use provgen_runtime::hooks::*;

use super::attr::{EMAIL, GROUP_IDS, PASSWORD};
use super::lookup_attr::{self, groups};
use super::msg::um_groups_users_delete_request::{GROUP_ID, USER_ID};
use super::msg::um_groups_users_post_request::ID;
use super::{api, msg};
use crate::hooks::links::{Links, ids_of};

static GROUPS: Links = Links {
    list: &api::UM_USERS_GROUPS_GET,
    add: &api::UM_GROUPS_USERS_POST,
    remove: &api::UM_GROUPS_USERS_DELETE,
    to_add: |user, group| Value::object([(GROUP_ID, group.clone()), (ID, user.get(USER_ID).clone())]),
    to_remove: |user, group| user.with(GROUP_ID, group),
};

/// The server keeps addresses in lower case.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    EMAIL.is(attribute).then(|| left.text().eq_ignore_ascii_case(right.text()))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    GROUPS.change(job, &[], GROUP_IDS.get(job.planned)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let joined = GROUPS.objects(job).await?;
    GROUP_IDS.set(&mut state, ids_of(&joined));
    if job.is_lookup() {
        lookup_attr::GROUPS.set(&mut state, Value::from_iter(joined.iter().map(summary)));
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    if let Some(mut request) = job.update_request() {
        // The user may have chosen another password since, which sending ours again would undo.
        if !job.changed(&PASSWORD) {
            request.remove_at("properties.password");
        }
        job.call(&api::UM_USERS_PUT, request).await?;
    }
    if job.changed(&GROUP_IDS) {
        GROUPS.change(job, GROUP_IDS.get(job.prior), GROUP_IDS.get(job.planned)).await?;
    }
    Ok(())
}

fn summary(group: &Value) -> Value {
    let name = group.get(msg::resource::PROPERTIES).get(msg::resource_properties::NAME);
    Value::object([
        (groups::ID.name(), group.get(msg::resource::ID).clone()),
        (groups::NAME.name(), name.clone()),
    ])
}
