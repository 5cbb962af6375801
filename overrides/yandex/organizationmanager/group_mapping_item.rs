//! A mapping's items are added and removed by deltas.

use provgen_runtime::hooks::*;

use super::api::group_mapping_service::UPDATE_ITEMS;
use super::msg::group_mapping_item_delta::{ACTION, ITEM};
use super::msg::group_mapping_item_delta_action::{ADD, REMOVE};
use super::msg::update_group_mapping_items_request::GROUP_MAPPING_ITEM_DELTAS;
use crate::hooks::items;

pub async fn create(job: &Job<'_>) -> Result<()> {
    items::claim_new(job).await?;
    send(job, ADD).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    send(job, REMOVE).await.map_err(Error::about_the_object)
}

async fn send(job: &Job<'_>, action: &str) -> Result<()> {
    let delta = Value::object([(ACTION, action.into()), (ITEM, items::keys(job)?)]);
    items::send(job, &UPDATE_ITEMS, GROUP_MAPPING_ITEM_DELTAS, delta).await
}
