//! A server's labels, each of which is an object of its own.

use provgen_runtime::hooks::*;

use super::api;
use super::attr::{DATACENTER_ID, ID, LABEL, label};
use super::msg::datacenters_servers_labels_delete_request as picks;
use super::msg::label_resource::PROPERTIES;
use super::msg::label_resource_properties::{KEY, VALUE};
use super::msg::label_resources::ITEMS;

pub async fn read(job: &Job<'_>, server: &Value) -> Result<Value> {
    let request = Value::object([
        (picks::DATACENTER_ID, DATACENTER_ID.value(server).clone()),
        (picks::SERVER_ID, ID.value(server).clone()),
    ]);
    let listed = match job.client.list(&api::DATACENTERS_SERVERS_LABELS_GET, &request, ITEMS).await {
        // The server may have gone since it was read.
        Err(error) if error.kind == ErrorKind::NotFound => return job.fetch().await.and(Err(error)),
        listed => listed?,
    };
    let block = |item: &Value| {
        let member = |field| item.get(PROPERTIES).get(field).clone();
        Value::object([(label::KEY.name(), member(KEY)), (label::VALUE.name(), member(VALUE))])
    };
    Ok(listed.iter().map(block).collect())
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let (removed, added) = job.delta(&LABEL);
    let has_key_of = |blocks: &[Value], block: &Value| {
        blocks.iter().any(|other| label::KEY.get(other) == label::KEY.get(block))
    };
    let picking = |block: &Value| Value::object([(picks::KEY, label::KEY.value(block).clone())]);
    for old in removed.iter().filter(|old| !has_key_of(&added, old)) {
        job.call(&api::DATACENTERS_SERVERS_LABELS_DELETE, picking(old)).await?;
    }
    for new in &added {
        let (method, request) = match has_key_of(&removed, new) {
            true => (&api::DATACENTERS_SERVERS_LABELS_PUT, picking(new)),
            false => (&api::DATACENTERS_SERVERS_LABELS_POST, Value::empty_object()),
        };
        let properties = [(KEY, label::KEY.get(new).into()), (VALUE, label::VALUE.get(new).into())];
        job.call(method, request.with(PROPERTIES, Value::object(properties))).await?;
    }
    Ok(())
}
