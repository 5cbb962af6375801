api: yandex.cloud.mdb.postgresql.v1.ClusterService
data_source: false
timeouts: { create: 30m, update: 60m, delete: 15m, syntax: nested }
protected_by: deletion_protection
fields:
  description: { mode: kept, default: "" }
  labels: { mode: owned }
  security_group_ids: { mode: owned }
  host_group_ids: { set: true }
  is_ha: { follows: [hosts] }
  users: { omit: true }
  databases: { omit: true }
  maintenance_window: { syntax: nested }

  # A single block cannot be required in a schema, so the `validate` hook demands it.
  config: { syntax: single_block, mode: kept, sample: [{ version: "16", resources: &resources { resource_preset_id: s2.micro, disk_size: 16, disk_type_id: network-ssd } }] }
  config.version: { sample: ["16", "17"] }
  config.resources: { syntax: single_block, mode: kept, sample: [*resources] }
  config.resources.disk_type_id: { mode: required }
  config.access: { syntax: nested }
  config.backup_window_start: { syntax: nested }
  config.connection_manager: { syntax: nested }
  config.disk_size_autoscaling: { syntax: nested }
  config.managed_repack: { syntax: nested }
  config.performance_diagnostics: { syntax: nested }
  config.pooler_config: { syntax: nested }

  hosts: { labelled: true, syntax: nested }
  hosts.zone_id: { name: zone, sample: [ru-central1-a, ru-central1-b] }
  hosts.name: { name: fqdn, follows: [zone, subnet_id] }
  hosts.subnet_id: { mode: kept, resets: false, follows: [zone] }
  hosts.replication_source: { mode: output, volatile: true }
  hosts.role: { omit: true }
  hosts.health: { omit: true }
  hosts.replica_type: { omit: true }
  hosts.config: { omit: true }
extra:
  config.postgresql_config:
    type: map
    description: >-
      PostgreSQL's settings, by their names in the API's configuration for this `version`, such as `max_connections`.
      A list, such as `shared_preload_libraries`, has commas between its values.
    mode: kept
    read: hook
    sample: [null, { max_connections: "200", enable_parallel_hash: "true" }, { wal_level: WAL_LEVEL_LOGICAL }]
  maintenance_window.type: { default: ANYTIME, read: hook, description: "`ANYTIME`, or `WEEKLY` with a `day` and an `hour`." }
  hosts.replication_source_name: { read: hook, sample: [], description: "The key of the host to replicate from, which makes this one a cascading replica." }
  restore: { type: block, syntax: nested, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. `0` means now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]
  restore.time_inclusive: { type: bool, description: "Whether to stop just after `time`, not just before it." }
