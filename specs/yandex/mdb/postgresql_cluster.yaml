api: yandex.cloud.mdb.postgresql.v1.ClusterService
iam: [binding]
uses: [UserService, DatabaseService]
timeouts: { create: 30m, update: 60m, delete: 15m }
protected_by: deletion_protection
fields:
  host_group_ids: { set: true }
  config.version: { sample: ["16", "17"] }

  hosts.zone_id: { name: zone, sample: [ru-central1-a, ru-central1-b] }
  hosts.name: { name: fqdn, follows: [name, zone, subnet_id] }
  hosts.subnet_id: { mode: kept, resets: false, follows: [zone] }
  hosts.replication_source: { mode: output, volatile: true }
  hosts.replica_type: { volatile: true }
  hosts.config: { omit: true }

  users: { sample: [null, [{ name: admin, password: first-password }]] }
  users.login: { default: true }
  users.password: { sample: [first-password, second-password] }
  users.permissions: { sample: [] }
  users.grants: { sample: [null, [mdb_monitor], [mdb_admin, mdb_replication]] }
  users.settings: { omit: true }
  users.auth_method: { omit: true }
  users.user_connection_manager: { omit: true }
  users.user_password_encryption: { omit: true }
  # A database needs a user, which would make the example own the users that other examples add to it.
  databases: { sample: [] }
  databases.lc_collate: { default: C }
  databases.lc_ctype: { name: lc_type, default: C }
  databases.template_db: { resets: false }
  databases.extensions: { set: true, mode: owned, key: name }
extra:
  config.postgresql_config:
    type: map
    description: >-
      PostgreSQL's settings, by their names in the API's configuration for this `version`, such as `max_connections`.
      A list, such as `shared_preload_libraries`, has commas between its values.
    mode: kept
    read: hook
    sample: [null, { max_connections: "200", enable_parallel_hash: "true" }, { wal_level: WAL_LEVEL_LOGICAL }]
  config.pooler_config.pooler_pool_discard:
    description: "`true`, `false` or `unspecified`: whether the pooler discards a connection's state when its client leaves. In place of `pool_discard`."
    excludes: [pool_discard]
    read: hook
    sample: [null, "true", "false"]
  maintenance_window.type: { mode: required, read: hook, description: "`ANYTIME`, or `WEEKLY` with a `day` and an `hour`." }
  hosts.name: { read: hook, sample: [null, first], description: A label that `replication_source_name` and `host_master_name` can refer to. The server never sees it. }
  hosts.replication_source_name:
    description: The `name` of the host to replicate from, which makes this one a cascading replica.
    read: hook
    sample: []
  host_master_name:
    description: The `name` of the host that is to be the master. A failover makes it so.
    mode: kept
    read: hook
    update: hook
    follows: [host]
    sample: [null, first]
  users.settings:
    type: map
    description: PostgreSQL's settings for this user, as in `yandex_mdb_postgresql_user`.
    mode: kept
    read: hook
    sample: [null, { lock_timeout: "1000" }, { pool_mode: transaction }]
  restore: { type: block, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. `0` means now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]
  restore.time_inclusive: { type: bool, description: "Whether to stop just after `time`, not just before it." }
