api: yandex.cloud.baremetal.v1alpha.PublicSubnetService
official: false
fields:
  hardware_pool_ids: { mode: required, set: true, sample: [[ru-central1-m3], [ru-central1-m3, ru-central1-m4]] }
  auto_allocation: { sample: [{ prefix_length: 29 }] }
  manual_allocation.cidr: { sample: [null, 203.0.113.0/29] }
  prefix_length: { mode: output, deprecated: false }
  dhcp_options.dns_options.servers: { name: servers }
