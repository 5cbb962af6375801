//! A mapping's items are added and removed by deltas.

use provgen_runtime::hooks::*;

use super::api::group_mapping_service::UPDATE_ITEMS;
use super::msg::group_mapping_item_delta::{ACTION, ITEM};
use super::msg::group_mapping_item_delta_action::{ADD, REMOVE};
use super::msg::update_group_mapping_items_request::GROUP_MAPPING_ITEM_DELTAS;
use crate::hooks::items::Deltas;

static DELTAS: Deltas = Deltas {
    method: &UPDATE_ITEMS,
    list: GROUP_MAPPING_ITEM_DELTAS,
    action: ACTION,
    item: ITEM,
    add: ADD,
    remove: REMOVE,
};

pub async fn create(job: &Job<'_>) -> Result<()> {
    DELTAS.create(job).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    DELTAS.delete(job).await
}
