api: yandex.cloud.ydb.v1.DatabaseService
lookup_id: database_id
timeouts: { all: 10m }
constants:
  Create: { serverless_database: {} }
fields:
  serverless_database: { set: true }
  serverless_database.storage_size_limit: { unit: GiB, sample: [null, 50, 100] }
  resource_preset_id: { omit: true }
  storage_config: { omit: true }
  scale_policy: { omit: true }
  network_id: { omit: true }
  subnet_ids: { omit: true }
  security_group_ids: { omit: true }
  assign_public_ips: { omit: true }
