api: yandex.cloud.mdb.kafka.v1.ClusterService
uses: [UserService, TopicService]
iam: [binding]
timeouts: { all: 60m, read: 5m }
protected_by: deletion_protection
fields:
  environment: { default: PRODUCTION }
  network_id: { mode: required }
  subnet_id: { name: subnet_ids, mode: owned, update: hook }
  subnet_ids: { omit: true }
  security_group_ids: { set: true }
  host_group_ids: { set: true }
  monitoring: { omit: true }
  planned_operation: { omit: true }
  is_ha: { follows: [config] }
  kafka_ui: { follows: [config] }

  config: { mode: required, update: hook }
  config.version: { mode: required, sample: ["3.6", "3.9"] }
  config.patch_version: { mode: output, follows: [version] }
  config.zone_id: { name: zones, mode: required, sample: [[ru-central1-a], [ru-central1-a, ru-central1-b]] }
  config.brokers_count: { default: 1, sample: [null, 2, 3] }
  config.assign_public_ip: { default: false }
  config.schema_registry: { default: false }
  config.access.data_transfer: { default: false }
  config.rest_api_config: { name: rest_api }
  config.kafka_ui_config: { name: kafka_ui }
  "*.enabled": { default: false }
  config.disk_size_autoscaling.disk_size_limit: { mode: required, unit: GiB, sample: [64, 128] }
  config.kafka: { mode: required }
  config.kafka.resources: { mode: required }
  config.kafka.resources.resource_preset_id: { mode: required, sample: [s2.micro, s2.small] }
  # One size, as under autoscaling a larger disk is no drift.
  config.kafka.resources.disk_size: { mode: required, unit: GiB, sample: [32] }
  config.kafka.resources.disk_type_id: { mode: required, sample: [network-ssd, network-hdd] }
  "*.resources.disk_size": { unit: GiB, resets: false }
  "*.resources.disk_type_id": { mode: kept, resets: false }
  "*.resources.resource_preset_id": { mode: kept, resets: false }

  maintenance_windows: { omit: true }
  maintenance_window:
    description: When the cluster may be restarted for maintenance.
    update: hook
    deprecated: false
    sample: [null, { type: WEEKLY, day: SAT, hour: 12 }, { type: ANYTIME }]
  maintenance_window.anytime: { omit: true }
  maintenance_window.weekly_maintenance_window: { flatten: true, mode: owned }

  hosts: { name: host, set: true, mode: output, read_with: ListHosts, volatile: true }
  hosts.cluster_id: { omit: true }
  hosts.resources: { omit: true }
  # A configuration that moves to separate resources drops these blocks, and must not lose its data by that.
  users: { set: true, key: name, read_with: UserService.List, update: hook, resets: false }
  users.cluster_id: { omit: true }
  topics: { key: name, read_with: TopicService.List, update: hook, resets: false }
  topics.name: { mode: required }
  topics.cluster_id: { omit: true }
extra:
  maintenance_window.type: { mode: required, read: hook, description: "`ANYTIME`, or `WEEKLY` with a `day` and an `hour`." }
