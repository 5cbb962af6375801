api: yandex.cloud.k8s.v1.NodeGroupService
timeouts: { all: 60m, delete: 20m }
fields:
  version: { read: version_info.current_version, update: hook, resets: false, sample: [null, "1.32", "1.33"] }
  version_info: { follows: [version] }
  node_version: { omit: true }
  node_labels: { mode: owned }
  node_taints: { omit: true }
  allowed_unsafe_sysctls: { mode: owned, sample: [null, [net.core.somaxconn], ["kernel.msg*"]] }
  variables: { pairs: [key, value], mode: owned }

  node_template: { name: instance_template }
  node_template.name: { mode: owned }
  node_template.labels: { mode: owned }
  node_template.platform_id: { mode: kept, sample: [standard-v3, standard-v2] }
  node_template.resources.memory: { unit: GiB }
  node_template.resources.gpus: { mode: owned }
  node_template.boot_disk.disk_type_id: { name: type, mode: kept, sample: [null, network-ssd, network-hdd] }
  node_template.boot_disk.disk_size: { name: size, unit: GiB, sample: [64, 128] }
  node_template.placement_policy: { mode: owned }
  node_template.network_settings: { flatten: true }
  node_template.network_settings.type: { name: network_acceleration_type, case: lower, default: standard }
  node_template.container_runtime_settings: { name: container_runtime }
  node_template.container_runtime_settings.type: { case: lower }
  node_template.container_network_settings: { name: container_network, replace: always }
  node_template.container_network_settings.pod_mtu: { sample: [1400, 8910] }
  node_template.gpu_settings: { replace: always }
  node_template.gpu_settings.gpu_environment: { case: lower }

  node_template.v4_address: { flatten: true, replace: always }
  node_template.v4_address.dns_records: { omit: true }
  node_template.v4_address.one_to_one_nat:
    presence: nat
    description: Gives each node a public address. It is the older form of `network_interface.nat`.
    sample: []
  node_template.network_interfaces: { sample: [[{ subnet_ids: ["${yandex_vpc_subnet}"] }]] }
  node_template.network_interfaces.subnet_ids: { set: true, mode: required }
  node_template.network_interfaces.security_group_ids: { set: true, mode: owned }
  node_template.network_interfaces.primary_v4_address: { flatten: true, presence: ipv4, default: true }
  node_template.network_interfaces.primary_v4_address.dns_records: { name: ipv4_dns_records, mode: owned }
  node_template.network_interfaces.primary_v4_address.one_to_one_nat: { presence: nat, default: false }
  node_template.network_interfaces.primary_v6_address: { flatten: true, presence: ipv6, default: false }
  node_template.network_interfaces.primary_v6_address.dns_records: { name: ipv6_dns_records, mode: owned }
  node_template.network_interfaces.primary_v6_address.one_to_one_nat: { omit: true }

  scale_policy.fixed_scale: { sample: [{ size: 1 }, { size: 2 }] }
  scale_policy.auto_scale.min_size: { name: min, mode: required }
  scale_policy.auto_scale.max_size: { name: max, mode: required, sample: [3, 5] }
  scale_policy.auto_scale.initial_size: { name: initial, mode: required }
  allocation_policy.locations.zone_id: { name: zone, fallback: zone, sample: [ru-central1-a, ru-central1-b] }
  allocation_policy.locations.subnet_id: { mode: kept, follows: [zone] }
  deploy_policy.max_unavailable: { mode: required }
  deploy_policy.max_expansion: { mode: required }
  maintenance_policy.auto_upgrade: { mode: required }
  maintenance_policy.auto_repair: { mode: required }
  maintenance_policy.maintenance_window: { omit: true }
extra:
  node_taints:
    type: strings
    update: hook
    read: hook
    description: Taints for the nodes, each as `key=value:effect`. The effect is `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
    sample: [null, ["gpu=yes:NoSchedule"], ["gpu=yes:NoExecute", "spot=:PreferNoSchedule"]]
  maintenance_policy.maintenance_window:
    type: blocks
    set: true
    read: hook
    description: When maintenance may run. With none, at any time. Write one with no `day`, or one for each day.
  maintenance_policy.maintenance_window.day: { same_but_for: [case], description: "A weekday, such as `monday`. Every day, if omitted.", sample: [null, monday, Friday] }
  maintenance_policy.maintenance_window.start_time: { mode: required, description: "The time in UTC, as `15:00` or `15:00:30`.", sample: ["03:00", "15:30:10"] }
  maintenance_policy.maintenance_window.duration: { mode: required, description: "How long it lasts, from `1h` to `24h`.", sample: [3h, 4h30m] }
