//! The API wants a strategy, and a group without partitions is spread.

use provgen_runtime::hooks::*;

use super::attr::{PLACEMENT_STRATEGY_PARTITIONS, PLACEMENT_STRATEGY_SPREAD};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if *PLACEMENT_STRATEGY_SPREAD.value(config) == false.into()
        && PLACEMENT_STRATEGY_PARTITIONS.value(config).is_null()
    {
        let detail = "A group that is not spread needs `placement_strategy_partitions`.";
        diagnostics.error(&Path::of(PLACEMENT_STRATEGY_SPREAD.name()), "Missing strategy", detail);
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    use super::msg::create_placement_group_request::{
        PARTITION_PLACEMENT_STRATEGY, SPREAD_PLACEMENT_STRATEGY,
    };
    let mut request = job.create_request();
    if request.get(PARTITION_PLACEMENT_STRATEGY).is_null() {
        request.set(SPREAD_PLACEMENT_STRATEGY, Value::empty_object());
    }
    job.create(request).await
}
