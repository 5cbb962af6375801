//! The disks of snapshot schedules.

use provgen_emulator::hooks::*;

use super::storage::DISKS;

pub const SCHEDULES: &str = "yandex.cloud.compute.v1.SnapshotScheduleService";
const ATTACHED: &str = "$attached";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = request.get("snapshot_schedule_id").text();
    match method.name.as_str() {
        "Create" => store.standard_then(method, request, |_, schedule| {
            schedule.set(ATTACHED, request.get("disk_ids"));
            Ok(())
        }),
        "UpdateDisks" => {
            let schedule = store.object(SCHEDULES, id)?;
            let (add, remove) = (request.get("add").items(), request.get("remove").items());
            let kept = schedule.get(ATTACHED).items().iter().filter(|disk| !remove.contains(disk));
            let attached: Value = kept.filter(|disk| !add.contains(disk)).chain(add).collect();
            schedule.set(ATTACHED, attached);
            Ok(schedule.clone())
        }
        "ListDisks" => {
            let mut attached = store.object(SCHEDULES, id)?.get(ATTACHED).items().to_vec();
            attached.retain(|disk| !store.was_deleted(disk.text()));
            let disk =
                |id: Value| store.find(DISKS, id.text()).cloned().unwrap_or(Value::object([("id", id)]));
            let disks: Vec<Value> = attached.into_iter().map(disk).collect();
            store.page(method, request, "disks", disks.iter().rev())
        }
        _ => store.standard(method, request),
    }
}
