use provgen_runtime::hooks::*;

use super::api::catalog_service::UPDATE;
use super::attr::iceberg::metastore::{PROTOCOL, REST_URI};
use super::attr::{DELTA_LAKE, HIVE, HUDI, ICEBERG, iceberg::METASTORE};
use crate::hooks::mdb;

const CATALOG: &str = "catalog";
const CONNECTOR: &str = "catalog.connector.";
const PROTOCOL_FIELD: &str = "connector.iceberg.metastore.hive.protocol";
const AUTHORIZATION_FIELD: &str = "connector.iceberg.metastore.rest.authorization";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for connector in [&DELTA_LAKE, &HIVE, &HUDI, &ICEBERG] {
        let metastore = METASTORE.value(connector.value(config));
        let mut addresses = metastore.entries().filter(|(name, _)| *name != PROTOCOL.name());
        if matches!(metastore, Value::Map(_)) && !addresses.any(|(_, it)| it.is_unknown() || !it.is_empty()) {
            let path = Path::of(connector.name()).member(METASTORE.name());
            mdb::invalid(diagnostics, &path, "It needs an address, such as `uri` or `managed_cluster_id`.");
        }
    }
    if !["", "thrift", "rest"].contains(&PROTOCOL.get(metastore(config))) {
        let path = Path::of(ICEBERG.name()).member(METASTORE.name()).member(PROTOCOL.name());
        mdb::invalid(diagnostics, &path, "It must be `thrift` or `rest`.");
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(with_metastore(job, job.create_request())).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let catalog = job.fetch().await?;
    let mut state = job.decode(&catalog);
    job.fill_from_id(&mut state)?;
    if let Some((protocol, _)) = catalog.at(PROTOCOL_FIELD).entries().find(|(_, chosen)| !chosen.is_null()) {
        PROTOCOL.set(state.slot(ICEBERG.name()).slot(METASTORE.name()), protocol.as_str());
    }
    Ok(state)
}

/// The server changes a connector only as a whole, so the mask names the wanted one.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let catalog = with_metastore(job, job.create_request()).remove_at(CATALOG);
    let connector = catalog.get("connector").entries().next().map_or("", |(kind, _)| kind);
    let field_of = |path: &Path| match path.names().next().unwrap_or_default() {
        own @ ("name" | "description" | "labels") => format!("{CATALOG}.{own}"),
        _ => format!("{CONNECTOR}{connector}"),
    };
    let mask: std::collections::BTreeSet<String> = job.changed_paths().map(field_of).collect();
    mdb::send(job, &UPDATE, Value::object([(CATALOG, catalog), ("update_mask", Value::from_iter(mask))]))
        .await
}

fn with_metastore(job: &Job<'_>, mut request: Value) -> Value {
    let choice = |name| Value::object([(name, Value::empty_object())]);
    let wanted = metastore(job.planned);
    if !REST_URI.get(wanted).is_empty() {
        *request.slot(CATALOG).slot_at(AUTHORIZATION_FIELD) = choice("none");
    } else if !PROTOCOL.get(wanted).is_empty() {
        *request.slot(CATALOG).slot_at(PROTOCOL_FIELD) = choice(PROTOCOL.get(wanted));
    }
    request
}

fn metastore(state: &Value) -> &Value {
    METASTORE.value(ICEBERG.value(state))
}
