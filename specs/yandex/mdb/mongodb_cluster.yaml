api: yandex.cloud.mdb.mongodb.v1.ClusterService
iam: [binding]
uses: [UserService, DatabaseService]
id_alias: cluster_id
timeouts: { create: 60m, update: 120m, delete: 60m }
protected_by: deletion_protection
fields:
  network_id: { mode: required }
  security_group_ids: { mode: owned }
  sharded: { follows: [host] }
  config: { name: cluster_config }
  config.version: { sample: ["7.0", "8.0"] }
  config.feature_compatibility_version: { resets: false, sample: [null, "7.0", "6.0"] }
  config.balancer_enabled: { omit: true }
  config.performance_diagnostics.profiling_enabled: { name: enabled }
  config.autocompact_config.compaction_type:
    values: { COMPACTION_TYPE_IGNORE_PRIMARY: ignore, COMPACTION_TYPE_SWITCH_PRIMARY: switch }

  hosts:
    sample:
      - - { zone_id: ru-central1-a, subnet_id: "${yandex_vpc_subnet}" }
        - { zone_id: ru-central1-a, subnet_id: "${yandex_vpc_subnet}", type: MONGOCFG }
        - { zone_id: ru-central1-a, subnet_id: "${yandex_vpc_subnet}", type: MONGOS }
  hosts.zone_id: { sample: [ru-central1-a, ru-central1-b] }
  hosts.name: { follows: [zone_id, subnet_id, type, shard_name] }
  hosts.subnet_id: { mode: required }
  hosts.type: { default: MONGOD }
  hosts.shard_name: { resets: false, follows: [type], sample: [null, rs01, rs02] }
  # `host_parameters` holds these.
  hosts.host_parameters: { omit: true }
  hosts.hidden: { omit: true }
  hosts.secondary_delay_secs: { omit: true }
  hosts.priority: { omit: true }
  hosts.tags: { omit: true }
  hosts.votes: { omit: true }

  # The example leaves these out, or it would own the users and databases that other examples add to it.
  users: { set: true, sample_with: [database], sample: [null, [{ name: admin, password: first-password, permission: [{ database_name: shop }] }]] }
  users.auth_type: { omit: true }
  users.password: { sample: [first-password, second-password] }
  users.name: { sample: [admin] }
  users.permissions.database_name: { sample: [shop] }
  users.permissions.roles: { sample: [null, [read], [readWrite, mdbDbAdmin]] }
  databases: { set: true, sample: [null, [{ name: shop }]] }

  config.mongodb: { flatten: true, read: mongodb_config }
  config.mongodb.mongoinfra: { omit: true }
  config.mongodb.mongod: { flatten: true }
  config.mongodb.mongod.resources: { omit: true }
  config.mongodb.mongod.disk_size_autoscaling: { omit: true }
  config.mongodb.mongod.config: { name: mongod, read: config.user_config }
  config.mongodb.mongod.config.net.compression: { flatten: true }
  config.mongodb.mongod.config.storage.wired_tiger.engine_config: { flatten: true }
  config.mongodb.mongod.config.storage.wired_tiger.collection_config: { flatten: true }
  config.mongodb.mongod.config.storage.wired_tiger.index_config: { flatten: true }
  config.mongodb.mongod.config.security.kmip.client_certificate: { sensitive: true }
  config.mongodb.mongocfg: { flatten: true }
  config.mongodb.mongocfg.resources: { omit: true }
  config.mongodb.mongocfg.disk_size_autoscaling: { omit: true }
  config.mongodb.mongocfg.config: { name: mongocfg, read: config.user_config }
  config.mongodb.mongocfg.config.storage.wired_tiger.engine_config: { flatten: true }
  config.mongodb.mongos: { flatten: true }
  config.mongodb.mongos.resources: { omit: true }
  config.mongodb.mongos.disk_size_autoscaling: { omit: true }
  config.mongodb.mongos.config: { name: mongos, read: config.user_config }
  config.mongodb.mongos.config.net.compression: { flatten: true }

  # The API has replaced these by `mongodb`.
  config.mongodb_3_6: { omit: true }
  config.mongodb_spec_3_6: { omit: true }
  config.mongodb_4_0: { omit: true }
  config.mongodb_spec_4_0: { omit: true }
  config.mongodb_4_2: { omit: true }
  config.mongodb_spec_4_2: { omit: true }
  config.mongodb_4_4: { omit: true }
  config.mongodb_spec_4_4: { omit: true }
  config.mongodb_5_0: { omit: true }
  config.mongodb_spec_5_0: { omit: true }
  config.mongodb_6_0: { omit: true }
  config.mongodb_spec_6_0: { omit: true }
  config.mongodb_4_4_enterprise: { omit: true }
  config.mongodb_spec_4_4_enterprise: { omit: true }
  config.mongodb_5_0_enterprise: { omit: true }
  config.mongodb_spec_5_0_enterprise: { omit: true }
  config.mongodb_6_0_enterprise: { omit: true }
  config.mongodb_spec_6_0_enterprise: { omit: true }
extra:
  maintenance_window.type: { mode: required, read: hook, description: "`ANYTIME`, or `WEEKLY` with a `day` and an `hour`." }
  hosts.host_parameters: { type: block, read: hook, description: The host's part in its replica set. }
  hosts.host_parameters.hidden: { type: bool, description: Hides the host from clients. }
  hosts.host_parameters.priority: { type: number, default: 1, description: How likely the host is to be elected primary. With 0 it never is. }
  hosts.host_parameters.votes: { type: integer, default: 1, sample: [null, 0], description: "The host's votes in an election, 0 or 1." }
  hosts.host_parameters.secondary_delay_secs: { type: integer, description: How many seconds the host stays behind the primary. }
  hosts.host_parameters.tags: { type: map, description: Tags that read preferences and write concerns can select the host by. }
  restore: { type: block, replace: always, description: Makes the cluster from a backup. }
  restore.backup_id: { mode: required, description: The id of the backup. }
  restore.time:
    description: The moment to restore to, as `2006-01-02T15:04:05` in UTC or as Unix seconds. `0` means now.
    sample: [null, "2026-01-02T15:04:05", "1767366000"]

  resources:
    type: block
    description: The resources of every host, in place of the `resources_*` blocks.
    read: hook
    update: hook
    deprecated: true
    excludes: [resources_mongod, resources_mongocfg, resources_mongos, resources_mongoinfra]
  resources.resource_preset_id: &preset { mode: required, sample: [s2.micro, s2.small], description: "The class of host, which sets its CPUs and memory." }
  # One size, as under autoscaling a larger disk is no drift.
  resources.disk_size: &size { type: integer, mode: required, sample: [16], description: "The size of each host's disk, in GiB." }
  resources.disk_type_id: &disk { mode: required, sample: [network-ssd, network-hdd], description: The type of each host's disk. }
  resources_mongod:
    type: block
    read: hook
    update: hook
    description: The resources of each `MONGOD` host.
    sample: &small [{ resource_preset_id: s2.micro, disk_size: 16, disk_type_id: network-ssd }]
  resources_mongod.resource_preset_id: *preset
  resources_mongod.disk_size: *size
  resources_mongod.disk_type_id: *disk
  resources_mongocfg: { type: block, sample: *small, read: hook, update: hook, description: The resources of each `MONGOCFG` host. }
  resources_mongocfg.resource_preset_id: *preset
  resources_mongocfg.disk_size: *size
  resources_mongocfg.disk_type_id: *disk
  resources_mongos: { type: block, sample: *small, read: hook, update: hook, description: The resources of each `MONGOS` host. }
  resources_mongos.resource_preset_id: *preset
  resources_mongos.disk_size: *size
  resources_mongos.disk_type_id: *disk
  resources_mongoinfra: { type: block, sample: [], read: hook, update: hook, description: The resources of each `MONGOINFRA` host. }
  resources_mongoinfra.resource_preset_id: *preset
  resources_mongoinfra.disk_size: *size
  resources_mongoinfra.disk_type_id: *disk

  disk_size_autoscaling_mongod: { type: block, read: hook, update: hook, description: Grows the disks of `MONGOD` hosts as they fill. }
  disk_size_autoscaling_mongod.disk_size_limit: &limit { type: integer, mode: required, sample: [64, 128], description: "The most that a disk may grow to, in GiB." }
  disk_size_autoscaling_mongod.planned_usage_threshold: &planned
    { type: integer, sample: [null, 70, 75], description: The percentage in use at which a disk grows in the next maintenance window. }
  disk_size_autoscaling_mongod.emergency_usage_threshold: &emergency
    { type: integer, sample: [null, 85, 90], description: The percentage in use at which a disk grows at once. }
  disk_size_autoscaling_mongocfg: { type: block, read: hook, update: hook, description: Grows the disks of `MONGOCFG` hosts as they fill. }
  disk_size_autoscaling_mongocfg.disk_size_limit: *limit
  disk_size_autoscaling_mongocfg.planned_usage_threshold: *planned
  disk_size_autoscaling_mongocfg.emergency_usage_threshold: *emergency
  disk_size_autoscaling_mongos: { type: block, read: hook, update: hook, description: Grows the disks of `MONGOS` hosts as they fill. }
  disk_size_autoscaling_mongos.disk_size_limit: *limit
  disk_size_autoscaling_mongos.planned_usage_threshold: *planned
  disk_size_autoscaling_mongos.emergency_usage_threshold: *emergency
  disk_size_autoscaling_mongoinfra: { type: block, sample: [], read: hook, update: hook, description: Grows the disks of `MONGOINFRA` hosts as they fill. }
  disk_size_autoscaling_mongoinfra.disk_size_limit: *limit
  disk_size_autoscaling_mongoinfra.planned_usage_threshold: *planned
  disk_size_autoscaling_mongoinfra.emergency_usage_threshold: *emergency
