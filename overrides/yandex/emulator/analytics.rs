//! Data Catalog, Data Transfer and DataSphere.

use provgen_emulator::hooks::*;

use super::save;

pub const CATALOGS: &str = "yandex.cloud.datacatalog.v1.CatalogService";
pub const TRANSFERS: &str = "yandex.cloud.datatransfer.v1.TransferService";
pub const PROJECTS: &str = "yandex.cloud.datasphere.v2.ProjectService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.service.as_str() {
        CATALOGS => catalog(store, method, request),
        TRANSFERS => transfer(store, method, request),
        _ => project(store, method, request),
    }
}

fn catalog(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (id, given) = (request.get("catalog_id").text(), request.get("catalog"));
    match method.name.as_str() {
        "GetCatalog" => store.object(CATALOGS, id).cloned(),
        "ListCatalogs" => {
            let folder = request.get("folder_id");
            let within = store.all(CATALOGS).filter(|catalog| catalog.get("folder_id") == folder);
            store.page(method, request, "catalogs", within)
        }
        "CreateCatalog" => {
            let id = store.new_id();
            let made = given.clone().with("id", id.as_str()).with("created_at", store.now());
            // For the operation's metadata.
            Ok(save(store, CATALOGS, made)?.with("catalog_id", id))
        }
        "UpdateCatalog" => {
            let mut catalog = store.object(CATALOGS, given.get("id").text())?.clone();
            for path in request.get("update_mask").items().iter().map(Value::text) {
                if path.starts_with("catalog") {
                    return Err(Status::invalid_argument(format!("a catalog has no field {path}")));
                }
                catalog.remove_at(path);
                if !given.at(path).is_null() {
                    *catalog.slot_at(path) = given.at(path).clone();
                }
            }
            save(store, CATALOGS, catalog)
        }
        "DeleteCatalog" => {
            store.object(CATALOGS, id)?;
            Ok(store.remove(CATALOGS, id).unwrap_or_default())
        }
        _ => store.standard(method, request),
    }
}

fn transfer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (was_running, status) = match method.name.as_str() {
        "Activate" => (false, "RUNNING"),
        "Deactivate" => (true, "STOPPED"),
        "Get" => {
            let mut transfer = store.standard(method, request)?;
            transfer.set("status", Value::from(status_of(&transfer)));
            return Ok(transfer);
        }
        _ => return store.standard(method, request),
    };
    let transfer = store.object(TRANSFERS, request.get("transfer_id").text())?;
    if (status_of(transfer) == "RUNNING") != was_running {
        return Err(Status::failed_precondition(format!("the transfer is {}", status_of(transfer))));
    }
    transfer.set("$status", status);
    Ok(Value::empty_object())
}

/// A transfer does nothing until it is activated.
fn status_of(transfer: &Value) -> &str {
    Some(transfer.get("$status").text()).filter(|status| !status.is_empty()).unwrap_or("CREATED")
}

fn project(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = request.get("project_id").text();
    match method.name.as_str() {
        "GetUnitBalance" => {
            Ok(Value::object([("unit_balance", store.object(PROJECTS, id)?.get("$balance").clone())]))
        }
        "SetUnitBalance" => {
            store.object(PROJECTS, id)?.set("$balance", request.get("unit_balance"));
            Ok(Value::empty_object())
        }
        _ => store.standard(method, request),
    }
}
