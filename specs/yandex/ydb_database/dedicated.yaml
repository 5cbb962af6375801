api: yandex.cloud.ydb.v1.DatabaseService
lookup_id: database_id
fields:
  serverless_database: { omit: true }
  resource_preset_id: { mode: required, sample: [medium, large] }
  network_id: { mode: required }
  subnet_ids: { mode: required, set: true }
  security_group_ids: { set: true }
  scale_policy: { mode: required }
  scale_policy.fixed_scale: { sample: [{ size: 1 }, { size: 2 }] }
  "*.size": { mode: required }
  "*.min_size": { mode: required }
  "*.max_size": { mode: required }
  "*.target_tracking": { mode: required }
  "*.cpu_utilization_percent": { mode: required }
  storage_config: { flatten: true }
  storage_config.storage_size_limit: { omit: true }
  storage_config.storage_options: { name: storage_config, mode: required }
  storage_config.storage_options.storage_type_id: { mode: required, sample: [ssd] }
  storage_config.storage_options.group_count: { mode: required, sample: [1, 2] }
extra:
  location: { type: block, mode: kept, read: hook, replace: always, description: Where the database runs. }
  location.region: { type: block, description: Spreads it over a region. }
  location.region.id: { mode: required, sample: [ru-central1], description: The id of the region. }
