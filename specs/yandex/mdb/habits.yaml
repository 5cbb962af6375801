blocks: true
timeouts: { all: 10m }
owned: [assign_public_ip, data_lens, data_transfer, serverless, yandex_query, hours, minutes]
fields:
  security_group_ids: { set: true }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  retention_policies: { omit: true }
  health: { volatile: true }
  is_ha: { follows: [host] }
  config: { update: hook }
  config.version: { mode: required }
  config.full_version: { follows: [version] }
  config.backup_window_start.hours: { sample: [null, 3, 22] }
  config.backup_window_start.minutes: { sample: [null, 30, 45] }
  config.backup_window_start.seconds: { omit: true }
  config.backup_window_start.nanos: { omit: true }

  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    update: hook
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.anytime: { omit: true }
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  hosts: { mode: required, read_with: ListHosts, update: hook }
  hosts.zone_id: { mode: required }
  hosts.role: { volatile: true }
  hosts.health: { volatile: true }
  hosts.cluster_id: { omit: true }
  hosts.resources: { omit: true }
  hosts.services: { omit: true }

  # A configuration that moves to separate resources drops these blocks, and must not lose its data by that.
  users: { key: name, read_with: UserService.List, update: hook, resets: false }
  users.permissions: { set: true, mode: owned, key: database_name }
  users.cluster_id: { omit: true }
  users.connection_manager: { omit: true }
  users.deletion_protection: { omit: true }
  users.generate_password: { omit: true }
  users.password: { mode: required }
  databases: { key: name, read_with: DatabaseService.List, update: hook, resets: false }
  databases.cluster_id: { omit: true }
  databases.deletion_protection: { omit: true }

  # PostgreSQL's clusters.
  config.resources: { mode: required }
  config.resources.resource_preset_id: { mode: required, sample: [s2.micro, s2.small] }
  # One size, as under autoscaling a larger disk is no drift.
  config.resources.disk_size: { mode: required, unit: GiB, sample: [16] }
  config.resources.disk_type_id: { mode: kept, resets: false, sample: [network-ssd, network-hdd] }
  config.disk_size_autoscaling.disk_size_limit: { mode: required, unit: GiB, sample: [64, 128] }
  config.pooler_config.pool_discard: { mode: owned }
  config.performance_diagnostics.sessions_sampling_interval: { mode: required }
  config.performance_diagnostics.statements_sampling_interval: { mode: required }
  config.connection_manager.connections_folder_id: { mode: kept }
  config.connection_manager.secrets_folder_id: { mode: kept }

  # `postgresql_config` stands for these.
  config.postgresql_config_11: { omit: true }
  config.postgresql_config_12: { omit: true }
  config.postgresql_config_13: { omit: true }
  config.postgresql_config_13_1c: { omit: true }
  config.postgresql_config_14: { omit: true }
  config.postgresql_config_14_1c: { omit: true }
  config.postgresql_config_15: { omit: true }
  config.postgresql_config_15_1c: { omit: true }
  config.postgresql_config_16: { omit: true }
  config.postgresql_config_16_1c: { omit: true }
  config.postgresql_config_17: { omit: true }
  config.postgresql_config_17_1c: { omit: true }
  config.postgresql_config_18: { omit: true }
  config.postgresql_config_18_1c: { omit: true }
  config.postgresql_config_19: { omit: true }
  config.postgresql_config_19_1c: { omit: true }
