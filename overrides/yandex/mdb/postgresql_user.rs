//! A user's settings are a map of texts, and its permissions leave out those that ownership implies.

use provgen_runtime::hooks::*;

use super::api::{database_service, user_service};
use super::attr::{self, DELETION_PROTECTION, NAME, PERMISSION, SETTINGS};
use super::msg::{create_user_request::USER_SPEC, user, user_connection_manager::CONNECTION_ID};
use crate::hooks::{mdb, postgresql_users as users};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_flag(DELETION_PROTECTION.get(config), &Path::of(DELETION_PROTECTION.name()), diagnostics);
    users::settings(&user_service::UPDATE).validate(
        SETTINGS.value(config),
        &Path::of(SETTINGS.name()),
        diagnostics,
    );
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    attr::GRANTS.is(attribute).then(|| mdb::same_in_any_order(left, right))
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    parsed(job.planned).entries().for_each(|(field, value)| request.slot(USER_SPEC).set(field, value));
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let (mut message, expected) = (job.fetch().await?, job.expected());
    if !message.get(user::PERMISSIONS).is_empty() {
        let databases = mdb::list(job, &database_service::LIST).await?;
        let (permissions, name) = (message.get(user::PERMISSIONS), message.get(user::NAME).text());
        let shown = users::without_implied(permissions, name, &databases, PERMISSION.value(expected));
        message.set(user::PERMISSIONS, shown);
    }
    let mut state = job.decode(&message);
    job.fill_from_id(&mut state)?;
    SETTINGS
        .set(&mut state, users::decode_settings(&user_service::UPDATE, &message, SETTINGS.value(expected)));
    DELETION_PROTECTION.set(&mut state, mdb::flag_text(message.get(user::DELETION_PROTECTION)));
    let connection = message.get(user::USER_CONNECTION_MANAGER).get(CONNECTION_ID);
    if !connection.is_empty() {
        attr::CONNECTION_MANAGER.set(&mut state, Value::object([(CONNECTION_ID, connection.clone())]));
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let (mut before, mut after) = (parsed(job.prior), parsed(job.planned));
    if job.changed(&PERMISSION) {
        let databases = mdb::list(job, &database_service::LIST).await?;
        let wanted = PERMISSION.get(job.planned).iter().map(|item| job.encode(&PERMISSION, item)).collect();
        before.set(user::PERMISSIONS, job.fetch().await?.get(user::PERMISSIONS));
        after.set(user::PERMISSIONS, users::with_implied(&wanted, NAME.get(job.planned), &databases));
    }
    let request = mdb::with_differences(job.update_request().unwrap_or_default(), &before, &after);
    mdb::update(job, &user_service::UPDATE, request).await
}

/// The fields that users write as text.
fn parsed(state: &Value) -> Value {
    Value::object([
        (user::SETTINGS, users::settings(&user_service::UPDATE).encode(SETTINGS.value(state))),
        (user::DELETION_PROTECTION, mdb::flag(DELETION_PROTECTION.get(state))),
    ])
}
