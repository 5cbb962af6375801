api: yandex.cloud.k8s.v1.ClusterService
iam: [member, binding]
timeouts: { all: 30m, delete: 20m }
fields:
  network_id: { mode: required }
  node_service_account_id: { sample: ["${yandex_iam_service_account}"] }
  health: { case: lower }
  gateway_ipv4_address: { sample: [null, 10.1.0.1, 10.1.0.2] }
  network_policy: { flatten: true }
  network_policy.provider: { name: network_policy_provider, mode: owned }
  cilium: { omit: true }
  workload_identity_federation.issuer: { follows: [enabled] }
  workload_identity_federation.jwks_uri: { follows: [enabled] }

  ip_allocation_policy: { flatten: true }
  ip_allocation_policy.cluster_ipv4_cidr_block: { name: cluster_ipv4_range, replace: always, sample: [null, 10.200.0.0/16] }
  ip_allocation_policy.cluster_ipv6_cidr_block: { name: cluster_ipv6_range, replace: always, sample: [null, "fc00::/96"] }
  ip_allocation_policy.service_ipv4_cidr_block: { name: service_ipv4_range, replace: always, sample: [null, 10.201.0.0/16] }
  ip_allocation_policy.service_ipv6_cidr_block: { name: service_ipv6_range, replace: always, sample: [null, "fc01::/112"] }
  ip_allocation_policy.node_ipv4_cidr_mask_size: { default: 24, replace: always, sample: [null, 25] }
  ip_allocation_policy.cluster_ipv4_cidr_blocks: { name: cluster_ipv4_ranges, sample: [null, [10.202.0.0/16], [10.202.0.0/16, 10.203.0.0/16]] }
  ip_allocation_policy.cluster_ipv6_cidr_blocks: { name: cluster_ipv6_ranges, sample: [null, ["fc02::/96"], ["fc02::/96", "fc03::/96"]] }

  master.version: { update: hook, resets: false, sample: [null, "1.32", "1.33"] }
  master.version_info: { follows: [version] }
  master.security_group_ids: { set: true, mode: owned }
  master.endpoints: { flatten: true }
  master.endpoints.external_v6_endpoint: { follows: [external_v6_address] }
  master.master_auth: { flatten: true }
  master.external_v4_address: { presence: public_ip, read: hook, replace: always }
  master.external_v6_address: { flatten: true }
  master.external_v6_address.address: { name: external_v6_address, read: hook, mode: owned, sample: [null, "2001:db8::10", "2001:db8::11"] }
  master.resources: { follows: [scale_policy] }
  master.resources.memory: { unit: GiB }
  master.scale_policy.fixed_scale: { omit: true }
  master.scale_policy.auto_scale.min_resource_preset_id: { sample: [s-c4-m16, s-c8-m32] }
  master.master_logging: { mode: owned }
  master.maintenance_policy.auto_upgrade: { mode: required }
  master.maintenance_policy.maintenance_window: { omit: true }

  master.etcd_cluster_size: { follows: [master_location], remembered: true, sample: [null, 3] }
  master.locations: { name: master_location, resets: false, sample: [[{ zone: ru-central1-a, subnet_id: "${yandex_vpc_subnet}" }]] }
  master.locations.zone_id: { name: zone, fallback: zone }
  master.locations.subnet_id: { mode: kept, follows: [zone] }
  master.zonal_master:
    name: zonal
    replace: always
    excludes: [master_location, etcd_cluster_size]
    follows: [master_location]
  master.zonal_master.zone_id: { name: zone, fallback: zone }
  master.zonal_master.internal_v4_address: { flatten: true }
  master.zonal_master.internal_v4_address.subnet_id: { read: hook, remembered: true }
  master.zonal_master.external_v4_address: { omit: true }
  master.zonal_master.observed_internal_v4_address: { omit: true }
  master.zonal_master.observed_external_v4_address: { omit: true }
  master.regional_master:
    name: regional
    replace: always
    excludes: [master_location, etcd_cluster_size]
    follows: [master_location]
  master.regional_master.region_id: { name: region, fallback: region_id }
  master.regional_master.locations: { read: hook, key: zone, remembered: true }
  master.regional_master.locations.zone_id: { name: zone, fallback: zone }
  master.regional_master.locations.internal_v4_address: { flatten: true }
  master.regional_master.internal_v4_address: { omit: true }
  master.regional_master.external_v4_address: { omit: true }
  master.regional_master.external_v6_address: { omit: true }
  master.regional_master.observed_external_v4_address: { omit: true }
  master.regional_master.observed_external_v6_address: { omit: true }
extra:
  network_implementation: { type: block, replace: always, read: hook, description: What runs the network of the pods. }
  network_implementation.cilium: { type: block, nullable: true, description: "Cilium, in tunnel mode." }
  network_implementation.cilium.routing_mode: { mode: output, description: How Cilium routes packets. }
  master.internal_v4_address: { mode: output, read: hook, description: The master's address in the cluster's network. }
  master.external_v4_address: { mode: output, read: hook, description: "The master's public address, if it has one." }
  master.maintenance_policy.maintenance_window:
    type: blocks
    set: true
    read: hook
    description: When maintenance may run. With none, at any time. Write one with no `day`, or one for each day.
  master.maintenance_policy.maintenance_window.day: { same_but_for: [case], description: "A weekday, such as `monday`. Every day, if omitted.", sample: [null, monday, Friday] }
  master.maintenance_policy.maintenance_window.start_time: { mode: required, description: "The time in UTC, as `15:00` or `15:00:30`.", sample: ["03:00", "15:30:10"] }
  master.maintenance_policy.maintenance_window.duration: { mode: required, description: "How long it lasts, from `1h` to `24h`.", sample: [3h, 4h30m] }
