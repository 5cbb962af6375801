api: yandex.cloud.mdb.clickhouse.v1.DatabaseService
lock: cluster_id
timeouts: { create: 15m, delete: 10m }
fields:
  engine: { values: { DATABASE_ENGINE_ATOMIC: atomic, DATABASE_ENGINE_REPLICATED: replicated } }
  deletion_protection_mode: { omit: true }
