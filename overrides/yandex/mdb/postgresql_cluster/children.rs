//! The `user` and `database` blocks, which refer to one another.

use provgen_runtime::hooks::*;

use super::super::api::{database_service, user_service};
use super::super::attr::database::OWNER;
use super::super::attr::user::{PERMISSION, SETTINGS};
use super::super::attr::{DATABASE, USER};
use super::super::msg::database_spec::{LC_COLLATE, LC_CTYPE, TEMPLATE_DB};
use super::super::msg::permission::DATABASE_NAME;
use super::super::msg::user_spec::{self, GRANTS, NAME, PERMISSIONS};
use crate::hooks::mdb_children::{Children, named};
use crate::hooks::{mdb, postgresql_users as users};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for (position, user) in USER.get(config).iter().enumerate() {
        let path = Path::of(USER.name()).then(Step::Index(position)).member(SETTINGS.name());
        users::settings(&user_service::UPDATE).validate(SETTINGS.value(user), &path, diagnostics);
    }
}

pub fn user_spec(job: &Job<'_>, user: &Value) -> Value {
    let settings = users::settings(&user_service::UPDATE).encode(SETTINGS.value(user));
    job.encode(&USER, user).with(user_spec::SETTINGS, settings)
}

/// Adds both lists to the cluster's message, and gives the users' own messages.
pub async fn fetch(job: &Job<'_>, cluster: &mut Value) -> Result<Vec<Value>> {
    let databases = mdb::list(job, &database_service::LIST).await?;
    let mut listed = mdb::list(job, &user_service::LIST).await?;
    for user in &mut listed {
        let (name, expected) = (user.get(NAME).text(), expected(job, user));
        let shown =
            users::without_implied(user.get(PERMISSIONS), name, &databases, PERMISSION.value(&expected));
        user.set(PERMISSIONS, shown);
    }
    mdb::provide(cluster, &USER, listed.iter().collect());
    mdb::provide(cluster, &DATABASE, Value::List(databases));
    Ok(listed)
}

pub fn decode(job: &Job<'_>, messages: &[Value], state: &mut Value) {
    for (user, message) in USER.get_mut(state).iter_mut().zip(messages) {
        let expected = expected(job, message);
        SETTINGS.set(user, users::decode_settings(&user_service::UPDATE, message, SETTINGS.value(&expected)));
    }
}

/// A database needs its owner, and a permission its database.
pub async fn update(job: &Job<'_>, current: &Value) -> Result<()> {
    let mut users = Children::of(job, &USER, current, |user| user_spec(job, user));
    let mut databases = Children::of(job, &DATABASE, current, |database| job.encode(&DATABASE, database));
    users.create(job, &user_service::CREATE, &[PERMISSIONS, GRANTS]).await?;
    databases.create(job, &database_service::CREATE, &[]).await?;
    // A restored database may differ in what no update takes. The next plan shows that.
    for database in databases.before.iter_mut().chain(&mut databases.after) {
        for fixed in [LC_COLLATE, LC_CTYPE, TEMPLATE_DB] {
            database.remove_at(fixed);
        }
    }
    databases.update(job, &database_service::UPDATE).await?;
    databases.delete(job, &database_service::DELETE).await?;
    // A former owner's permission is no longer implied.
    if job.prior.is_null() || job.changed(&USER) || job.changed(&OWNER) {
        // The server has just changed permissions, along with the databases.
        let listed = mdb::list(job, &user_service::LIST).await?;
        for user in &mut users.before {
            user.set(PERMISSIONS, named(&listed, user).unwrap_or_default().get(PERMISSIONS));
        }
        let is_live = |permission: &&Value| !databases.drops(permission.get(DATABASE_NAME));
        for user in &mut users.after {
            let live = user.get(PERMISSIONS).items().iter().filter(is_live).collect();
            user.set(PERMISSIONS, users::with_implied(&live, user.get(NAME).text(), &databases.after));
        }
        users.update(job, &user_service::UPDATE).await?;
    }
    users.delete(job, &user_service::DELETE).await
}

fn expected(job: &Job<'_>, user: &Value) -> Value {
    named(USER.get(job.expected()), user).unwrap_or_default()
}
