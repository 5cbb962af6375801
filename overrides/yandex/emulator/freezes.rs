//! Periods in which a cluster gets no maintenance. One that is cancelled stays on record.

use provgen_emulator::hooks::*;

pub fn keeps_them(service: &str) -> bool {
    service.ends_with(".ChangeFreezeService")
}

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (service, id) = (method.service.as_str(), request.get("change_freeze_id").text());
    let record = format!("cancelled freeze {id}");
    let cancelled = store.note(&record).clone();
    match method.name.as_str() {
        "Create" => store.standard_then(method, request, |_, freeze| {
            let cluster = Value::object([("id", request.get("resource_id").clone())]);
            freeze.slot("resource_path").push(cluster);
            Ok(())
        }),
        "Get" if !cancelled.is_null() => Ok(cancelled),
        "Get" => current(store, service, id),
        "Terminate" if !cancelled.is_null() => Err(is_over()),
        "Terminate" => {
            let freeze = current(store, service, id)?;
            if freeze.get("status").text() == "COMPLETED" {
                return Err(is_over());
            }
            let freeze = freeze.with("status", "CANCELLED");
            store.remove(service, id);
            *store.note(&record) = freeze.clone();
            Ok(Value::object([("change_freeze", freeze)]))
        }
        _ => store.standard(method, request),
    }
}

/// The status follows the clock. Times in UTC sort as text.
fn current(store: &mut Store, service: &str, id: &str) -> Result<Value> {
    let (now, freeze) = (store.now(), store.object(service, id)?.clone());
    let status = match ["start_at", "end_at"].map(|time| freeze.get(time).text() <= now.text()) {
        [_, true] => "COMPLETED",
        [true, _] => "ACTIVE",
        _ => "SCHEDULED",
    };
    Ok(freeze.with("status", status))
}

fn is_over() -> Status {
    Status::failed_precondition("the change freeze is already over")
}
