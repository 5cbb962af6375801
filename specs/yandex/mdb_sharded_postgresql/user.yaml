api: yandex.cloud.mdb.spqr.v1.UserService
blocks: true
timeouts: { syntax: nested }
lock: cluster_id
data_source: false
fields:
  cluster_id: { sample: ["${yandex_mdb_sharded_postgresql_cluster}"] }
  name: { sample: [alice, bob] }
  password: { mode: kept, resets: false, sample: [first-password, second-password] }
  grants: { set: true, sample: [null, [reader], [reader, writer]] }
  permissions: { name: permissions, set: true, mode: owned }
  permissions.database_name: { name: database, mode: required, sample: ["${yandex_mdb_sharded_postgresql_database.name}"] }
  settings: { by_hook: true }
extra:
  settings:
    type: map
    description: The user's `connection_limit` and `connection_retries`.
    mode: kept
    read: hook
    update: hook
    sample: [null, { connection_limit: "30" }, { connection_limit: "40", connection_retries: "5" }]
