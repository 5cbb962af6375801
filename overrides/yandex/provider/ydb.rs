//! What dedicated and serverless YDB databases have in common.

use std::time::Duration;

use provgen_runtime::hooks::*;

use super::masks;

const SERVERLESS: &str = "serverless_database";
const WHOLE: [&str; 3] = ["scale_policy", SERVERLESS, "storage_config"];

pub async fn create(job: &Job<'_>, request: Value, sleep_after: &Handle<Number>) -> Result<()> {
    job.create(request).await?;
    let seconds = sleep_after.value(job.planned).integer().and_then(|seconds| seconds.try_into().ok());
    job.client.pause(Duration::from_secs(seconds.unwrap_or_default())).await
}

/// The database's message, and its attributes. One service keeps both kinds.
pub async fn read(job: &Job<'_>, is_serverless: bool) -> Result<(Value, Value)> {
    let database = job.fetch().await?;
    let others: &[&str] = if is_serverless {
        &["dedicated_database", "regional_database", "zonal_database"]
    } else {
        &[SERVERLESS]
    };
    if others.iter().any(|kind| !database.get(kind).is_null()) {
        let kind = if is_serverless { "dedicated" } else { "serverless" };
        return Err(Error::other(format!("it is a {kind} database: use `yandex_ydb_database_{kind}`")));
    }
    let mut state = job.decode(&database);
    job.fill_from_id(&mut state)?;
    let (scheme, rest) = database.get("endpoint").text().split_once("://").unwrap_or_default();
    let (address, path) = rest.split_once("/?database=").unwrap_or_default();
    let state = state.with("tls_enabled", scheme == "grpcs").with("ydb_api_endpoint", address);
    let state = state.with("database_path", path);
    Ok((database, state))
}

pub async fn update(job: &Job<'_>, update: &'static Method, relocate: &'static Method) -> Result<()> {
    if let Some(request) = job.update_request() {
        job.call(update, masks::stopping_at(request, &WHOLE)).await?;
    }
    if job.changed_paths().any(|path| path.names().eq(["folder_id"])) {
        job.call(relocate, job.whole_request(relocate)).await?;
    }
    Ok(())
}
