//! A group's users are added, removed and listed by calls of their own.

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{GET_USERS_DATA, USER_ID, USER_IDS, USERS, users};
use super::msg::{self, user_properties};
use crate::hooks::links::{Links, ids_of};

static MEMBERS: Links = Links {
    list: &api::UM_GROUPS_USERS_GET,
    add: &api::UM_GROUPS_USERS_POST,
    remove: &api::UM_GROUPS_USERS_DELETE,
    to_add: |group, user| group.with(msg::um_groups_users_post_request::ID, user),
    to_remove: |group, user| group.with(msg::um_groups_users_delete_request::USER_ID, user),
};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if !USER_ID.get(config).is_empty() && !USER_IDS.value(config).is_null() {
        diagnostics.error(
            &Path::of(USER_ID.name()),
            "Conflicting arguments",
            "Set `user_id` or `user_ids`, not both.",
        );
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    MEMBERS.change(job, &[], &named(job.planned, true)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (mut state, expected) = (job.read().await?, job.expected());
    let shows_users = *GET_USERS_DATA.value(expected) != Value::Bool(false);
    if !shows_users && named(expected, true).is_empty() {
        return Ok(state);
    }
    let members = MEMBERS.objects(job).await?;
    let ids = ids_of(&members);
    if ids.items().contains(USER_ID.value(expected)) {
        USER_ID.set(&mut state, USER_ID.value(expected));
    }
    USER_IDS.set(&mut state, ids);
    if shows_users {
        USERS.set(&mut state, Value::from_iter(members.iter().map(summary)));
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let with_list = job.changed(&USER_IDS);
    if with_list || job.changed(&USER_ID) {
        MEMBERS.change(job, &named(job.prior, with_list), &named(job.planned, with_list)).await?;
    }
    Ok(())
}

/// The user in `user_id` and, if asked, those in `user_ids`.
fn named(state: &Value, with_list: bool) -> Vec<Value> {
    let listed = if with_list { USER_IDS.get(state) } else { &[] };
    listed.iter().chain([USER_ID.value(state)]).filter(|id| !id.text().is_empty()).cloned().collect()
}

fn summary(user: &Value) -> Value {
    let property = |name| user.get(msg::user::PROPERTIES).get(name).clone();
    Value::object([
        (users::ID.name(), user.get(msg::user::ID).clone()),
        (users::FIRST_NAME.name(), property(user_properties::FIRSTNAME)),
        (users::LAST_NAME.name(), property(user_properties::LASTNAME)),
        (users::EMAIL.name(), property(user_properties::EMAIL)),
        (users::ADMINISTRATOR.name(), property(user_properties::ADMINISTRATOR)),
        (users::FORCE_SEC_AUTH.name(), property(user_properties::FORCE_SEC_AUTH)),
    ])
}
