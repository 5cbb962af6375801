timeouts: { create: 45m, update: 60m, delete: 20m }
owned: [assign_public_ip, security_group_ids]
fields:
  network_id: { mode: required, replace: always }
  security_group_ids: { set: true }
  sharded: { update: hook, resets: false }
  disk_encryption_key_id: { mode: kept }
  health: { volatile: true }
  is_ha: { volatile: true }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  users: { omit: true }

  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    variant: { name: type, of: { anytime: ANYTIME, weekly_maintenance_window: WEEKLY } }
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  hosts: { mode: required, read_with: ListHosts, update: hook }
  hosts.zone_id: { name: zone, mode: required, sample: [ru-central1-a, ru-central1-b] }
  hosts.name: { name: fqdn, follows: [zone, subnet_id, shard_name] }
  hosts.subnet_id: { mode: kept, resets: false, follows: [zone] }
  hosts.shard_name: { resets: false, sample: [null, shard1] }
  hosts.replica_priority: { default: 100 }
  hosts.role: { omit: true }
  hosts.health: { omit: true }
  hosts.cluster_id: { omit: true }
  hosts.resources: { omit: true }
  hosts.services: { omit: true }

  config: { flatten: true, update: hook }
  config.full_version: { follows: [config.version] }
  config.resources: { mode: required }
  config.resources.resource_preset_id: { mode: required, sample: [hm3-c2-m8, hm3-c2-m12] }
  # One size, as under autoscaling a larger disk is no drift.
  config.resources.disk_size: { mode: required, unit: GiB, sample: [16] }
  config.resources.disk_type_id: { mode: kept, resets: false, sample: [null, network-ssd, local-ssd] }
  config.disk_size_autoscaling.disk_size_limit: { mode: required, unit: GiB, sample: [64, 128] }
  config.redis: { name: config, mode: required, read: redis.user_config }
  config.redis.password: { read: never, resets: false, sample: [first-password, second-password] }
  config.redis_config_5_0: { omit: true }
  config.redis_config_6_0: { omit: true }
  config.redis_config_6_2: { omit: true }
  config.redis_config_7_0: { omit: true }

  # The entries below stand for these.
  config.version: { by_hook: true }
  config.backup_window_start: { by_hook: true }
  config.backup_retain_period_days: { by_hook: true }
  config.redis.client_output_buffer_limit_normal: { by_hook: true }
  config.redis.client_output_buffer_limit_pubsub: { by_hook: true }
extra:
  config.redis.version: { mode: required, read: hook, sample: [7.2-valkey, 8.0-valkey], description: The version of Valkey or Redis. }
  config.redis.backup_retain_period_days: { type: integer, mode: kept, read: hook, sample: [null, 10, 14], description: How many days automatic backups are kept. }
  config.redis.backup_window_start: { type: block, mode: kept, read: hook, description: "When the daily backup starts, in UTC." }
  config.redis.backup_window_start.hours: { type: integer, default: 0, sample: [null, 3, 22], description: The hour. }
  config.redis.backup_window_start.minutes: { type: integer, default: 0, sample: [null, 30, 45], description: The minute. }
  config.redis.client_output_buffer_limit_normal: &limit
    description: The hard limit and the soft limit in bytes, and the soft limit's seconds, with spaces between.
    mode: kept
    read: hook
    sample: [null, 16777215 8388607 61, 16777214 8388606 62]
  config.redis.client_output_buffer_limit_pubsub: *limit
