blocks: true
timeouts: { all: 10m }
owned: [assign_public_ip, data_lens, data_transfer, web_sql, yandex_query, hours, minutes, "*priority", "*_threshold"]
fields:
  cluster_id: { sample: ["${yandex_mdb_mysql_cluster}"] }
  deletion_protection_mode: { sample: [null, DELETION_PROTECTION_MODE_INHERITED, DELETION_PROTECTION_MODE_DISABLED] }

  # Users, as resources and as blocks.
  password: { resets: false, sample: [first-password, second-password] }
  permissions: &permissions { set: true, mode: owned, key: database_name }
  users.permissions: *permissions
  permissions.database_name: { mode: required, sample: ["${yandex_mdb_mysql_database.name}"] }
  "*.roles": { any_order: true, values: { ALL_PRIVILEGES: ALL }, sample: [[ALL], [SELECT, INSERT]] }
  "*.max_questions_per_hour": { unset: -1 }
  "*.max_updates_per_hour": { unset: -1 }
  "*.max_connections_per_hour": { unset: -1 }
  "*.max_user_connections": { unset: -1 }
  global_permissions: { set: true, mode: owned }
  connection_manager: { omit: true }
  user_connection_manager.connection_id: { mode: output }

  # Clusters.
  environment: { mode: required }
  network_id: { mode: required }
  security_group_ids: { set: true, mode: owned }
  host_group_ids: { set: true }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  retention_policies: { omit: true }
  is_ha: { volatile: true }
  health: { volatile: true }
  config: { flatten: true, update: hook }
  config.version: { mode: required, sample: ["8.0", "8.4"] }
  config.full_version: { follows: [version] }
  config.connection_manager: { omit: true }
  config.resources: { mode: required }
  config.resources.resource_preset_id: { mode: required, sample: [s2.micro, s2.small] }
  # One size, as under autoscaling a larger disk is no drift.
  config.resources.disk_size: { mode: required, unit: GiB, sample: [16] }
  config.resources.disk_type_id: { mode: required, sample: [network-ssd, network-hdd] }
  config.disk_size_autoscaling.disk_size_limit: { mode: required, unit: GiB, sample: [64, 128] }
  config.performance_diagnostics.sessions_sampling_interval: { mode: required }
  config.performance_diagnostics.statements_sampling_interval: { mode: required }
  config.backup_window_start.hours: { sample: [null, 3, 22] }
  config.backup_window_start.minutes: { sample: [null, 30, 45] }
  config.backup_window_start.seconds: { omit: true }
  config.backup_window_start.nanos: { omit: true }
  # `mysql_config` stands for these.
  config.mysql_config_5_7: { omit: true }
  config.mysql_config_8_0: { omit: true }
  config.mysql_config_8_4: { omit: true }
  config.mysql_config_9_7: { omit: true }

  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    update: hook
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.anytime: { omit: true }
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  hosts: { mode: required, read_with: ListHosts, update: hook }
  hosts.zone_id: { name: zone, mode: required, sample: [ru-central1-a, ru-central1-b] }
  hosts.subnet_id: { mode: kept, resets: false, follows: [zone] }
  hosts.replication_source: { mode: output, volatile: true }
  hosts.role: { omit: true }
  hosts.health: { omit: true }
  hosts.cluster_id: { omit: true }
  hosts.resources: { omit: true }
  hosts.services: { omit: true }
