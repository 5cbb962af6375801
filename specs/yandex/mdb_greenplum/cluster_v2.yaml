api: yandex.cloud.mdb.greenplum.v1.ClusterService
protected_by: deletion_protection
fields:
  monitoring: { set: true }
  planned_operation: { volatile: true }
  master_host_count: { default: 2 }
  master_config: { resets: false }
  segment_config: { resets: false }
  "*.resources": { resets: false }
  config: { mode: required }
  config.backup_retain_period_days: { default: 7 }
  config.backup_window_start: { omit: true }
  config_spec: { name: cluster_config, read: cluster_config }
  config_spec.greenplum_config_6: { omit: true }
  config_spec.greenplum_config_set_6: { omit: true }
  config_spec.dbms_config: { name: greenplum_config, read: dbms_config_set.user_config }
  config_spec.pool: { read: pool.user_config }
  config_spec.pxf_config: { read: pxf_config.user_config }
  "*.table_sizes.starts": { set: true }
  "*.ignore_users": { set: true }
extra:
  config.backup_window_start:
    { mode: kept, read: hook, update: hook, sample: [null, "3:30AM", "10:00PM"], description: "When the daily backup starts, as `3:04PM` in UTC." }
  restore: { type: block, syntax: nested, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. `0` means now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]
  restore.restore_only: { type: strings, set: true, sample: [null, [shop/*/*]], description: "Restores only these tables, each as `database/schema/table`, where `*` is any." }
