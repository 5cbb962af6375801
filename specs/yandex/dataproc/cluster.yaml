api: yandex.cloud.dataproc.v1.ClusterService
uses: [SubclusterService]
blocks: true
iam: [binding]
lookup_id: cluster_id
timeouts: { all: 60m }
protected_by: deletion_protection
fields:
  name: { mode: required }
  labels: { mode: owned }
  bucket: { mode: owned }
  ui_proxy: { mode: owned }
  environment: { default: PRESTABLE }
  host_group_ids: { set: true }
  security_group_ids: { set: true, mode: owned }
  health: { volatile: true }
  monitoring: { omit: true }
  decommission_timeout: { omit: true }
  config: { name: cluster_config }
  config.hadoop.properties: { mode: owned }
  config.hadoop.oslogin_enabled: { name: oslogin, mode: owned }
  config.hadoop.services: { set: true, replace: always }
  config.hadoop.ssh_public_keys: { set: true, replace: always }
  config.hadoop.initialization_actions: { replace: always }
  config.hadoop.initialization_actions.uri: { mode: required }
  config.hadoop.initialization_actions.timeout: { as: text, nullable: false }
  config.subclusters: { name: subcluster_spec, mode: required, key: name, read_with: SubclusterService.List, update: hook }
  config.subclusters.name: { mode: required }
  config.subclusters.hosts_count: { mode: required, sample: [1, 2] }
  config.subclusters.assign_public_ip: { default: false }
  config.subclusters.cluster_id: { omit: true }
  config.subclusters.instance_group_id: { follows: [autoscaling_config] }
  "*.resources.resource_preset_id": { mode: required, sample: [s2.small, s2.medium] }
  "*.resources.disk_size": { mode: required, unit: GiB, sample: [20, 32] }
  "*.resources.disk_type_id": { default: network-hdd, sample: [null, network-ssd] }
  "*.autoscaling_config": { mode: owned }
  "*.autoscaling_config.max_hosts_count": { mode: required }
  "*.autoscaling_config.measurement_duration": { as: text, default: "60", sample: [null, "120"] }
  "*.autoscaling_config.warmup_duration": { as: text, mode: kept }
  "*.autoscaling_config.stabilization_duration": { as: text, mode: kept, sample: [null, "120", "300"] }
  "*.autoscaling_config.decommission_timeout": { as: text, mode: kept }
  "*.autoscaling_config.cpu_utilization_target": { as: text, mode: kept }
