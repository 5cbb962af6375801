//! Objects that are linked to others, and outlive the link: a group's users, and a load balancer's NICs.

use provgen_emulator::hooks::*;

const GROUP: &str = "cloud.UmGroupsFindById";
const USER: &str = "cloud.UmUsersFindById";
const BALANCER: &str = "cloud.DatacentersLoadbalancersFindById";
/// The hidden member in which a group or a balancer keeps the ids.
const LINKED: &str = "$linked";

/// Gives nothing for a method that is not about links.
pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Option<Value>> {
    let id = request.get("id");
    let items: Vec<Value> = match method.name.as_str() {
        "UmGroupsUsersPost" => {
            let user = store.picked(USER, &Value::object([("userId", id.clone())]))?.clone();
            return link(store.picked(GROUP, request)?, id).map(|()| Some(user));
        }
        "DatacentersLoadbalancersBalancednicsPost" => {
            store.check_references(&Value::object([("nicId", id.clone())]))?;
            return link(store.picked(BALANCER, request)?, id).map(|()| Some(reference(id)));
        }
        "UmGroupsUsersDelete" => return unlink(store.picked(GROUP, request)?, request.get("userId")),
        "DatacentersLoadbalancersBalancednicsDelete" => {
            return unlink(store.picked(BALANCER, request)?, request.get("nicId"));
        }
        "UmGroupsUsersGet" => {
            let group = store.picked(GROUP, request)?.clone();
            store.all_of(USER)?.into_iter().filter(|user| has(&group, user.get("id"))).collect()
        }
        "UmUsersGroupsGet" => {
            store.picked(USER, request)?;
            let groups = store.all_of(GROUP)?.into_iter().filter(|group| has(group, request.get("userId")));
            let named = |group: Value| {
                let name = Value::object([("name", group.at("properties.name").clone())]);
                reference(group.get("id")).with("properties", name)
            };
            groups.map(named).collect()
        }
        "DatacentersLoadbalancersBalancednicsGet" => {
            let linked = store.picked(BALANCER, request)?.get(LINKED).clone();
            linked.items().iter().rev().filter(|id| !store.was_deleted(id.text())).map(reference).collect()
        }
        _ => return Ok(None),
    };
    store.page(method, request, "items", items.iter()).map(Some)
}

fn has(owner: &Value, id: &Value) -> bool {
    owner.get(LINKED).items().contains(id)
}

fn link(owner: &mut Value, id: &Value) -> Result<()> {
    if has(owner, id) {
        return Err(Status::already_exists(format!("{id} is there already")));
    }
    owner.slot(LINKED).push(id.clone());
    Ok(())
}

fn unlink(owner: &mut Value, id: &Value) -> Result<Option<Value>> {
    if !has(owner, id) {
        return Err(Status::not_found(format!("{id} is not there")));
    }
    let others: Value = owner.get(LINKED).items().iter().filter(|other| *other != id).collect();
    owner.set(LINKED, others);
    Ok(Some(Value::empty_object()))
}

fn reference(id: &Value) -> Value {
    Value::object([("id", id.clone())])
}
