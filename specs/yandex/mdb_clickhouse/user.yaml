api: yandex.cloud.mdb.clickhouse.v1.UserService
blocks: true
lock: cluster_id
timeouts: { create: 15m, update: 30m, delete: 10m, syntax: nested }
fields:
  password: { resets: false, sample: [first-password, second-password] }
  generate_password: { default: false }
  auth_method: { default: password, values: { AUTH_METHOD_PASSWORD: password, AUTH_METHOD_IAM: iam } }
  permissions: { set: true, mode: owned, key: database_name }
  permissions.database_name: { mode: required, sample: ["${yandex_mdb_clickhouse_database.name}"] }
  quotas: { set: true, mode: owned }
  quotas.interval_duration: { mode: required }
  settings: { syntax: single_block, mode: owned }
  settings.join_algorithm: { set: true }
  connection_manager: { syntax: nested, deprecated: false }
  user_connection_manager: { omit: true }
  deletion_protection_mode: { omit: true }
