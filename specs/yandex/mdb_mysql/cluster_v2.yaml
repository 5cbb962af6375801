api: yandex.cloud.mdb.mysql.v1.ClusterService
data_source: false
timeouts: { create: 30m, update: 60m, delete: 30m, syntax: nested }
protected_by: deletion_protection
fields:
  labels: { mode: owned }
  description: { mode: kept, default: "" }
  users: { omit: true }
  databases: { omit: true }
  hosts: { labelled: true, syntax: nested }
  hosts.name: { name: fqdn, follows: [zone, subnet_id] }
  maintenance_window: { syntax: nested }
  # A single block cannot be required in a schema, so the `validate` hook demands it.
  config.resources: { syntax: single_block, mode: kept, sample: [{ resource_preset_id: s2.micro, disk_size: 16, disk_type_id: network-ssd }] }
  config.access: { syntax: nested }
  config.backup_window_start: { syntax: nested }
  config.disk_size_autoscaling: { syntax: nested }
  config.performance_diagnostics: { syntax: nested }
extra:
  mysql_config:
    type: map
    description: >-
      MySQL's settings, by their names in the API's configuration for this `version`, such as `max_connections`.
      A list, such as `sql_mode`, has commas between its values.
    mode: kept
    read: hook
    update: hook
    sample: [null, { max_connections: "200", innodb_print_all_deadlocks: "true" }, { sql_mode: "ANSI_QUOTES,NO_ZERO_DATE" }]
  maintenance_window.type: { default: ANYTIME, read: hook, description: "`ANYTIME`, or `WEEKLY` with a `day` and an `hour`." }
  hosts.replication_source_name: { read: hook, sample: [], description: "The key of the host to replicate from, which makes this one a cascading replica." }
  restore: { type: block, syntax: nested, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. By default it is now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]
