//! Beside what both resources for a cluster have, this one declares users and databases.

use provgen_runtime::hooks::*;

use super::api::{database_service, user_service};
use super::attr::{DATABASE, HOST as HOSTS, SHARD as SHARDS, USER, host, shard, user};
use super::msg::user_connection_manager::CONNECTION_ID;
use crate::hooks::mdb;
use crate::hooks::mdb_children::Children;

#[path = "cluster/common.rs"]
mod common;
#[path = "cluster/hosts.rs"]
mod hosts;
#[path = "cluster/parts.rs"]
mod parts;
#[path = "cluster/shards.rs"]
mod shards;

/// Whether hosts and shards are maps.
const IS_LABELLED: bool = false;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    common::validate(config, diagnostics);
}

pub fn decide(change: &Proposal) -> Option<Effect> {
    common::refuse_migration(change, "Only `yandex_mdb_clickhouse_cluster_v2` can do that.")
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(common::create_request(job)).await?;
    parts::update(job, Value::NULL).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = job.fetch().await?;
    let users = mdb::list(job, &user_service::LIST).await?;
    mdb::provide(&mut message, &USER, users.iter().collect());
    mdb::provide(&mut message, &DATABASE, Value::List(mdb::list(job, &database_service::LIST).await?));
    let mut state = common::decode(job, message).await?;
    for (shown, listed) in USER.get_mut(&mut state).iter_mut().zip(&users) {
        let connection = listed.get(super::msg::user::USER_CONNECTION_MANAGER).get(CONNECTION_ID);
        if !connection.is_empty() {
            user::CONNECTION_MANAGER.set(shown, Value::object([(CONNECTION_ID, connection.clone())]));
        }
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    common::update(job, Value::empty_object(), false).await?;
    if !job.changed(&USER) && !job.changed(&DATABASE) {
        return Ok(());
    }
    // A permission needs its database.
    let [mut users, mut databases] =
        [&USER, &DATABASE].map(|list| Children::of(job, list, job.prior, |item| job.encode(list, item)));
    databases.create(job, &database_service::CREATE, &[]).await?;
    users.create(job, &user_service::CREATE, &[]).await?;
    users.update(job, &user_service::UPDATE).await?;
    users.delete(job, &user_service::DELETE).await?;
    databases.delete(job, &database_service::DELETE).await
}
