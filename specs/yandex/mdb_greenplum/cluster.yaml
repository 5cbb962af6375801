api: yandex.cloud.mdb.greenplum.v1.ClusterService
blocks: true
iam: [binding]
lookup_id: cluster_id
protected_by: deletion_protection
fields:
  monitoring: { omit: true }
  planned_operation: { omit: true }
  labels: { mode: owned }
  security_group_ids: { mode: owned }
  master_host_count: { mode: required }
  segment_host_count: { mode: required }
  segment_in_host: { mode: required }
  master_config: { name: master_subcluster, mode: required }
  segment_config: { name: segment_subcluster, mode: required }
  "*.resources": { mode: required }
  "*.resources.resource_preset_id": { mode: required }
  "*.resources.disk_size": { mode: required }
  "*.resources.disk_type_id": { mode: required }
  maintenance_window:
    variant: { name: type, of: { anytime: ANYTIME, weekly_maintenance_window: WEEKLY } }
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  config: { flatten: true }
  config.version: { mode: required }
  config.zone_id: { name: zone }
  config.subnet_id: { mode: required }
  config.assign_public_ip: { mode: required }
  config.backup_window_start: { whole: true }
  config.backup_window_start.hours: { sample: [null, 3, 22] }
  config.backup_window_start.minutes: { sample: [null, 30, 45] }
  config.backup_window_start.seconds: { omit: true }
  config.backup_window_start.nanos: { omit: true }

  config_spec: { flatten: true, read: cluster_config }
  config_spec.greenplum_config_6: { omit: true }
  config_spec.greenplum_config_set_6: { omit: true }
  config_spec.dbms_config: { by_hook: true }
  config_spec.dbms_config_set: { omit: true }
  config_spec.pxf_config: { read: pxf_config.user_config }
  config_spec.pool: { name: pooler_config, read: pool.user_config }
  config_spec.pool.mode: { name: pooling_mode }
  config_spec.pool.size: { name: pool_size }
  config_spec.pool.client_idle_timeout: { name: pool_client_idle_timeout }
  config_spec.pool.idle_in_transaction_timeout: { name: pool_idle_in_transaction_timeout }
  "*.table_sizes": { omit: true }
  "*.analyze_and_vacuum.start": { by_hook: true }
  "*.query_killer_scripts": { flatten: true }
  "*.query_killer_scripts.idle": { name: query_killer_idle }
  "*.query_killer_scripts.idle_in_transaction": { name: query_killer_idle_in_transaction }
  "*.query_killer_scripts.long_running": { name: query_killer_long_running }
extra:
  greenplum_config:
    type: map
    description: Greenplum's settings, by their names in the API's `DBMSConfig`, such as `max_connections`.
    mode: kept
    read: hook
    update: hook
    sample: [null, { max_connections: "395", gp_workfile_compression: "false" }, { log_statement: "2" }]
  config_spec.background_activities.analyze_and_vacuum.start_time:
    { mode: kept, resets: false, read: hook, update: hook, sample: [null, "3:30", "22:05"], description: "When they start each day, as `HH:MM` in UTC." }
  master_hosts: { type: blocks, mode: output, read: hook, description: The master host and its standby. }
  master_hosts.fqdn: { description: The host's domain name. }
  master_hosts.assign_public_ip: { type: bool, volatile: true, description: Whether the host has a public address. }
  segment_hosts: { type: blocks, mode: output, read: hook, follows: [segment_host_count], description: The hosts that hold the data. }
  segment_hosts.fqdn: { description: The host's domain name. }
  restore: { type: block, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. `0` means now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]
  restore.restore_hba: { type: bool, description: Restores the rules for authenticating users too. }
  restore.restore_pxf: { type: bool, description: Restores the external data sources too. }
