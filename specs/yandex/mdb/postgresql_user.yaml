api: yandex.cloud.mdb.postgresql.v1.UserService
uses: [DatabaseService]
lock: cluster_id
fields:
  cluster_id: { sample: ["${yandex_mdb_postgresql_cluster}"] }
  password: { resets: false, sample: [first-password, second-password] }
  permissions: { set: true, mode: owned, key: database_name, update: hook, sample: [] }
  login: { default: true }
  grants: { mode: owned, sample: [null, [mdb_monitor], [mdb_admin, mdb_replication]] }
  auth_method: { default: AUTH_METHOD_PASSWORD }
  user_connection_manager.connection_id: { mode: output }
  connection_manager: { omit: true }
  settings: { omit: true }
  deletion_protection: { omit: true }
extra:
  settings:
    type: map
    description: >-
      PostgreSQL's settings for this user, by their names in the API's `UserSettings`, such as `lock_timeout` or `pool_mode`.
      `pgaudit` is JSON, such as `{"log": ["read", "write"]}`.
    read: hook
    update: hook
    sample: [null, { lock_timeout: "1000", pool_mode: transaction }, { default_transaction_isolation: read committed }]
  deletion_protection:
    description: "`true` or `false`: whether the server refuses to delete it. With `unspecified`, the cluster's setting holds."
    default: unspecified
    read: hook
    update: hook
    sample: [null, "true", "false"]
  connection_manager: { type: map, mode: output, read: hook, description: Repeats the `connection_id` of `user_connection_manager`. }
