api: yandex.cloud.compute.v1.instancegroup.InstanceGroupService
timeouts: { all: 30m }
constants:
  Get: { view: FULL }
fields:
  status: { case: upper }
  variables: { pairs: [key, value], mode: owned }
  deletion_protection: { default: false }
  managed_instances_state: { volatile: true }

  instance_template.platform_id: { default: standard-v1, sample: [standard-v3, standard-v2] }
  instance_template.hostname: { mode: owned }
  instance_template.labels: { mode: kept }
  instance_template.resources.cores: { mode: required, sample: [2, 4] }
  instance_template.resources.memory: { unit: GiB, mode: required, sample: [2, 0.5] }
  instance_template.resources.core_fraction: { default: 100, sample: [null, 20, 50] }
  instance_template.resources.gpus: { mode: owned }
  instance_template.scheduling_policy.preemptible: { mode: owned }
  instance_template.placement_policy: { mode: owned }
  instance_template.network_settings.type: { default: STANDARD }
  instance_template.metadata_options.gce_http_endpoint: { as: number }
  instance_template.metadata_options.gce_http_token: { as: number }
  instance_template.metadata_options.aws_v1_http_endpoint: { as: number }
  instance_template.metadata_options.aws_v1_http_token: { as: number }
  instance_template.metadata_options.aws_v2_http_endpoint: { as: number }
  instance_template.metadata_options.aws_v2_http_token: { as: number }

  instance_template.boot_disk: { mode: required }
  instance_template.boot_disk.mode: { default: READ_WRITE }
  instance_template.boot_disk.disk: { name: initialize_params, mode: owned, nullable: true, excludes: [disk_id], sample: [{ size: 10, image_id: "${yandex_compute_image}" }] }
  instance_template.boot_disk.disk.type_id: { name: type, default: network-hdd, sample: [null, network-ssd] }
  instance_template.boot_disk.disk.size: { unit: GiB, mode: kept }
  instance_template.secondary_disks: { mode: owned }
  instance_template.secondary_disks.mode: { default: READ_WRITE }
  instance_template.secondary_disks.disk: { name: initialize_params, mode: owned, nullable: true, excludes: [disk_id] }
  instance_template.secondary_disks.disk.type_id: { name: type, default: network-hdd, sample: [null, network-ssd] }
  instance_template.secondary_disks.disk.size: { unit: GiB, default: 8 }
  instance_template.filesystems: { set: true, mode: owned, key: filesystem_id }
  instance_template.filesystems.filesystem_id: { mode: required }
  instance_template.filesystems.mode: { default: READ_WRITE }

  instance_template.network_interfaces: { mode: required }
  instance_template.network_interfaces.subnet_ids: { set: true, mode: owned, sample: [["${yandex_vpc_subnet}"]] }
  instance_template.network_interfaces.security_group_ids: { set: true, mode: owned }
  instance_template.network_interfaces.primary_v4_address: { flatten: true, presence: ipv4, default: true }
  instance_template.network_interfaces.primary_v4_address.address: { name: ip_address }
  instance_template.network_interfaces.primary_v4_address.dns_records: { mode: owned }
  instance_template.network_interfaces.primary_v4_address.one_to_one_nat: { flatten: true, presence: nat, default: false }
  instance_template.network_interfaces.primary_v4_address.one_to_one_nat.address: { name: nat_ip_address, mode: owned }
  instance_template.network_interfaces.primary_v4_address.one_to_one_nat.ip_version: { omit: true }
  instance_template.network_interfaces.primary_v4_address.one_to_one_nat.dns_records: { name: nat_dns_record, mode: owned }
  instance_template.network_interfaces.primary_v6_address: { flatten: true, presence: ipv6, follows: [ipv6_address, ipv6_dns_record] }
  instance_template.network_interfaces.primary_v6_address.address: { name: ipv6_address }
  instance_template.network_interfaces.primary_v6_address.dns_records: { name: ipv6_dns_record, mode: owned }
  instance_template.network_interfaces.primary_v6_address.one_to_one_nat: { omit: true }

  scale_policy.fixed_scale: { mode: owned, sample: [{ size: 2 }, { size: 3 }] }
  scale_policy.fixed_scale.size: { mode: required }
  scale_policy.auto_scale: { mode: owned }
  scale_policy.auto_scale.initial_size: { mode: required }
  scale_policy.auto_scale.auto_scale_type: { default: ZONAL }
  scale_policy.auto_scale.measurement_duration: { as: seconds, mode: required, sample: [60, 120] }
  scale_policy.auto_scale.warmup_duration: { as: seconds, mode: kept }
  scale_policy.auto_scale.stabilization_duration: { as: seconds, mode: kept, sample: [null, 120, 180] }
  scale_policy.auto_scale.cpu_utilization_rule: { flatten: true }
  scale_policy.auto_scale.cpu_utilization_rule.utilization_target: { name: cpu_utilization_target, sample: [null, 60, 75] }
  scale_policy.auto_scale.custom_rules.target: { mode: required }
  scale_policy.test_auto_scale: { mode: owned }
  scale_policy.test_auto_scale.initial_size: { mode: required }
  scale_policy.test_auto_scale.auto_scale_type: { default: ZONAL }
  scale_policy.test_auto_scale.measurement_duration: { as: seconds, mode: required, sample: [60, 120] }
  scale_policy.test_auto_scale.warmup_duration: { as: seconds, mode: kept }
  scale_policy.test_auto_scale.stabilization_duration: { as: seconds, mode: kept, sample: [null, 120, 180] }
  scale_policy.test_auto_scale.cpu_utilization_rule: { flatten: true }
  scale_policy.test_auto_scale.cpu_utilization_rule.utilization_target: { name: cpu_utilization_target, sample: [null, 60, 75] }
  scale_policy.test_auto_scale.custom_rules.target: { mode: required }

  deploy_policy.max_unavailable: { mode: required }
  deploy_policy.max_expansion: { mode: required }
  deploy_policy.max_creating: { mode: owned }
  deploy_policy.max_deleting: { mode: owned }
  deploy_policy.startup_duration: { as: seconds }
  deploy_policy.strategy: { case: lower }

  allocation_policy.zones: { name: instance_tags_pool, mode: owned, key: zone, description: The tags for the instances of one of the `zones`. }
  allocation_policy.zones.zone_id: { name: zone, sample: [ru-central1-a] }
  allocation_policy.zones.instance_tags_pool: { name: tags, mode: required }

  health_checks: { flatten: true }
  health_checks.max_checking_health_duration: { as: seconds }
  health_checks.health_checks: { mode: owned }
  health_checks.health_checks.interval: { as: seconds, mode: kept, sample: [null, 5, 10] }
  health_checks.health_checks.timeout: { as: seconds, mode: kept }
  health_checks.health_checks.healthy_threshold: { default: 2, sample: [null, 3, 4] }
  health_checks.health_checks.unhealthy_threshold: { default: 2, sample: [null, 3, 4] }
  health_checks.health_checks.tcp_options: { sample: [{ port: 80 }, { port: 8080 }] }
  health_checks.health_checks.tcp_options.port: { mode: required }
  health_checks.health_checks.http_options.port: { mode: required }

  load_balancer: { mode: owned, nullable: true }
  load_balancer.max_opening_traffic_duration: { as: seconds, mode: kept }
  load_balancer.target_group: { flatten: true }
  load_balancer.target_group.name: { name: target_group_name }
  load_balancer.target_group.description: { name: target_group_description }
  load_balancer.target_group.labels: { name: target_group_labels }
  load_balancer_state: { follows: [load_balancer] }
  application_load_balancer: { mode: owned, nullable: true }
  application_load_balancer.max_opening_traffic_duration: { as: seconds, mode: kept }
  application_load_balancer.target_group: { flatten: true }
  application_load_balancer.target_group.name: { name: target_group_name }
  application_load_balancer.target_group.description: { name: target_group_description }
  application_load_balancer.target_group.labels: { name: target_group_labels }
  application_load_balancer_state: { name: application_balancer_state, follows: [application_load_balancer] }

  instances: { read_with: ListInstances, volatile: true }
  instances.network_interfaces: { name: network_interface }
  instances.network_interfaces.index: { as: number }
  instances.network_interfaces.primary_v4_address: { flatten: true, presence: ipv4 }
  instances.network_interfaces.primary_v4_address.address: { name: ip_address }
  instances.network_interfaces.primary_v4_address.one_to_one_nat: { flatten: true, presence: nat }
  instances.network_interfaces.primary_v4_address.one_to_one_nat.address: { name: nat_ip_address }
  instances.network_interfaces.primary_v4_address.one_to_one_nat.ip_version: { name: nat_ip_version }
  instances.network_interfaces.primary_v4_address.one_to_one_nat.dns_records: { name: nat_dns_records }
  instances.network_interfaces.primary_v6_address: { flatten: true, presence: ipv6 }
  instances.network_interfaces.primary_v6_address.address: { name: ipv6_address }
  instances.network_interfaces.primary_v6_address.dns_records: { name: ipv6_dns_records }
  instances.network_interfaces.primary_v6_address.one_to_one_nat: { omit: true }
extra:
  allocation_policy.zones:
    type: strings
    set: true
    mode: required
    read: hook
    description: The availability zones that the instances are spread over.
    sample: [[ru-central1-a], [ru-central1-a, ru-central1-b]]
  load_balancer.target_group_id: { mode: output, read: hook, description: The id of the target group that holds the instances. }
  load_balancer.status_message: { mode: output, read: hook, description: What the balancer says of that group. }
  application_load_balancer.target_group_id: { mode: output, read: hook, description: The id of the target group that holds the instances. }
  application_load_balancer.status_message: { mode: output, read: hook, description: What the balancer says of that group. }
