api: yandex.cloud.compute.v1.InstanceService
iam: [binding]
uses: [DiskService, ImageService, SnapshotService]
constants:
  Get: { view: FULL }
around_update:
  of:
    - folder_id
    - platform_id
    - resources
    - scheduling_policy
    - placement_policy
    - network_acceleration_type
    - network_interface.subnet_id
    - network_interface.ipv4
    - network_interface.ip_address
    - network_interface.ipv6
    - network_interface.ipv6_address
  before: Stop
  after: Start
  unless: [status, stopped]
  allowed_by: allow_stopping_for_update
fields:
  zone_id: { replace: always }
  platform_id: { default: standard-v1, sample: [standard-v3, standard-v2] }
  hostname: { read: hook }
  metadata: { mode: owned }
  resources.memory: { unit: GiB, sample: [2, 0.5] }
  resources.core_fraction: { default: 100 }
  resources.gpus: { mode: owned }

  boot_disk: { replace: always }
  boot_disk.auto_delete: { default: true }
  boot_disk.disk:
    name: initialize_params
    read_with: DiskService.Get
    sample: [{ size: 10, image_id: "${yandex_compute_image}" }]
  boot_disk.disk.name: { update: hook, mode: kept }
  boot_disk.disk.description: { update: hook, mode: kept }
  boot_disk.disk.size: { unit: GiB, mode: kept, update: hook, replace: when_smaller }
  boot_disk.disk.type_id: { name: type, default: network-hdd }
  boot_disk.disk.image_id: { read: source_image_id }
  boot_disk.disk.snapshot_id: { read: source_snapshot_id }
  boot_disk.disk.kms_key_id: { read: kms_key.key_id }

  secondary_disks: { set: true, mode: owned, key: disk_id, update: hook }
  secondary_disks.disk: { omit: true }
  secondary_disks.disk_id: { mode: required }
  secondary_disks.mode: { default: READ_WRITE }
  secondary_disks.device_name: { mode: kept }
  filesystems: { set: true, mode: owned, key: filesystem_id, update: hook }
  filesystems.filesystem_id: { mode: required, sample: [example-filesystem] }
  filesystems.mode: { default: READ_WRITE }
  filesystems.device_name: { mode: kept }
  local_disks.size: { name: size_bytes }
  local_disks.physical_local_disk: { flatten: true }
  local_disks.physical_local_disk.kms_key_id: { read: kms_key.key_id }

  network_interfaces: { mode: required, key: index, update: hook }
  network_interfaces.index: { as: number }
  network_interfaces.mac_address: { follows: [subnet_id] }
  network_interfaces.security_group_ids: { set: true, mode: owned }
  network_interfaces.primary_v4_address: { flatten: true, presence: ipv4, default: true }
  network_interfaces.primary_v4_address.address: { name: ip_address, follows: [subnet_id] }
  network_interfaces.primary_v4_address.dns_records: { mode: owned }
  network_interfaces.primary_v4_address.dns_records.ttl: { mode: kept }
  network_interfaces.primary_v4_address.one_to_one_nat: { flatten: true, presence: nat, default: false }
  network_interfaces.primary_v4_address.one_to_one_nat.address: { name: nat_ip_address }
  network_interfaces.primary_v4_address.one_to_one_nat.ip_version: { name: nat_ip_version, mode: output }
  network_interfaces.primary_v4_address.one_to_one_nat.dns_records: { name: nat_dns_record, mode: owned }
  network_interfaces.primary_v4_address.one_to_one_nat.dns_records.ttl: { mode: kept }
  network_interfaces.primary_v6_address: { flatten: true, presence: ipv6, follows: [ipv6_address] }
  network_interfaces.primary_v6_address.address: { name: ipv6_address, follows: [subnet_id] }
  network_interfaces.primary_v6_address.dns_records: { name: ipv6_dns_record, mode: owned }
  network_interfaces.primary_v6_address.dns_records.ttl: { mode: kept }
  network_interfaces.primary_v6_address.one_to_one_nat: { omit: true }

  network_settings: { flatten: true }
  network_settings.type: { name: network_acceleration_type, case: lower, default: standard }
  gpu_settings: { flatten: true }
  maintenance_policy: { case: lower }
  scheduling_policy.preemptible: { mode: owned }
  placement_policy.host_affinity_rules: { syntax: plain }
  metadata_options.gce_http_endpoint: { as: number }
  metadata_options.gce_http_token: { as: number }
  metadata_options.aws_v1_http_endpoint: { as: number }
  metadata_options.aws_v1_http_token: { as: number }
  metadata_options.aws_v2_http_endpoint: { as: number }
  metadata_options.aws_v2_http_token: { as: number }
  reserved_instance_pool_id: { mode: kept }
extra:
  allow_recreate: { type: bool, description: "Makes a new `folder_id` replace the instance, instead of moving it." }
  allow_stopping_for_update:
    type: bool
    description: Lets an update stop the instance and start it again, where a change needs that.
    sample: [true]
