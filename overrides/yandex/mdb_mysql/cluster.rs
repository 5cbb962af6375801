//! A cluster is spread over three services: its own with its hosts, its users' and its databases'.

use provgen_runtime::hooks::*;

use super::api::{database_service, user_service};
use super::attr::{DATABASE, HOST, MYSQL_CONFIG, RESTORE, USER};
use crate::hooks::{mdb, mdb_children, mdb_sql::Cluster};

static CLUSTER: Cluster<Items> =
    crate::sql_cluster!(block: None, settings: &MYSQL_CONFIG, hosts: &HOST, restores_to_now: true);

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    CLUSTER.validate(config, diagnostics);
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    CLUSTER.create(job, job.create_request()).await?;
    if RESTORE.value(job.planned).is_null() {
        return Ok(());
    }
    update_children(job, &job.settled().await?).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = CLUSTER.fetch(job).await?;
    mdb::provide(&mut message, &USER, Value::List(mdb::list(job, &user_service::LIST).await?));
    mdb::provide(&mut message, &DATABASE, Value::List(mdb::list(job, &database_service::LIST).await?));
    CLUSTER.decode(job, &message)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    CLUSTER.update(job).await?;
    if job.changed(&USER) || job.changed(&DATABASE) { update_children(job, job.prior).await } else { Ok(()) }
}

async fn update_children(job: &Job<'_>, current: &Value) -> Result<()> {
    let users = [&user_service::CREATE, &user_service::UPDATE, &user_service::DELETE];
    let databases = [&database_service::CREATE, &database_service::UPDATE, &database_service::DELETE];
    mdb_children::update_both(job, current, (&USER, users), (&DATABASE, databases)).await
}
