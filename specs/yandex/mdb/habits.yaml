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
