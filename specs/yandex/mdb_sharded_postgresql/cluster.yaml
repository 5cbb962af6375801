api: yandex.cloud.mdb.spqr.v1.ClusterService
iam: [binding]
data_source: false
timeouts: { create: 30m, update: 60m, delete: 15m }
protected_by: deletion_protection
fields:
  security_group_ids: { set: true }
  health: { volatile: true }
  is_ha: { volatile: true }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  users: { omit: true }
  databases: { omit: true }
  shards: { omit: true }

  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    variant: { name: type, of: { anytime: ANYTIME, weekly_maintenance_window: WEEKLY }, default: ANYTIME }
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  hosts:
    labelled: true
    mode: required
    read_with: ListHosts
    update: hook
  hosts.zone_id: { name: zone, mode: required, sample: [ru-central1-a, ru-central1-b] }
  hosts.name: { name: fqdn, follows: [zone, subnet_id, type] }
  hosts.subnet_id: { mode: kept, resets: false, follows: [zone] }
  hosts.type: { sample: [ROUTER] }
  hosts.cluster_id: { omit: true }
  hosts.resources: { omit: true }
  hosts.role: { omit: true }
  hosts.health: { omit: true }
  hosts.services: { omit: true }
  hosts.walle_link: { omit: true }
  hosts.state_reason: { omit: true }
  hosts.system: { omit: true }
  hosts.shard_name: { omit: true }
  hosts.mdb_postgresql: { omit: true }

  config: { update: hook }
  config.backup_retain_period_days: { default: 7, sample: [null, 10, 14] }
  config.backup_window_start.hours: { default: 0, sample: [null, 3, 22] }
  config.backup_window_start.minutes: { default: 0, sample: [null, 30, 45] }
  config.backup_window_start.seconds: { omit: true }
  config.backup_window_start.nanos: { omit: true }
  config.spqr_config: { by_hook: true }
  config.spqr: { name: sharded_postgresql_config, mode: required, read: spqr_config }
  config.spqr.postgresql: { omit: true }
  "*.resources": { mode: required }
  "*.resource_preset_id": { mode: required, sample: [s2.micro, s2.small] }
  "*.disk_type_id": { mode: required, sample: [network-ssd, network-hdd] }
  "*.disk_size": { mode: required, unit: GiB, sample: [16, 32] }
  config.spqr.router: { sample: [{ resources: { resource_preset_id: s2.micro, disk_type_id: network-ssd, disk_size: 16 } }] }

  # The maps below stand for these.
  config.spqr.log_level: { by_hook: true }
  config.spqr.use_spqrguard: { by_hook: true }
  config.spqr.forbid_direct_shard_queries: { by_hook: true }
  config.spqr.balancer: { by_hook: true }
  config.spqr.router.config: { by_hook: true }
  config.spqr.coordinator.config: { by_hook: true }
  config.spqr.infra.router: { by_hook: true }
  config.spqr.infra.coordinator: { by_hook: true }
extra:
  config.spqr.common:
    { type: map, mode: kept, read: hook, description: "Settings for all hosts, such as `log_level`.", sample: [null, { log_level: INFO }, { log_level: DEBUG }] }
  config.spqr.balancer:
    { type: map, mode: kept, read: hook, description: "The API's `BalancerSettings`.", sample: [null, { cpu_threshold: "0.5" }, { keys_per_move: "10" }] }
  config.spqr.router.config: &router
    { type: map, mode: kept, read: hook, description: "The API's `RouterSettings`.", sample: [null, { show_notice_messages: "true" }, { default_route_behavior: ALLOW }] }
  config.spqr.coordinator.config: &coordinator
    { type: map, mode: kept, read: hook, description: "The API's `CoordinatorSettings`.", sample: [null, { iteration_timeout: 5s }, { etcd_max_txn_ops: "256" }] }
  config.spqr.infra.router: *router
  config.spqr.infra.coordinator: *coordinator
