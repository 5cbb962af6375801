api: yandex.cloud.baremetal.v1alpha.PrivateSubnetService
official: false
fields:
  hardware_pool_id: { mode: required, sample: [ru-central1-m3] }
  vrf_options.vrf_id: { mode: required }
  vrf_options.cidr: { mode: required, sample: [10.0.0.0/24, 10.0.0.0/23] }
  vrf_options.gateway_ip: { sample: [null, 10.0.0.1, 10.0.0.2] }
  vrf_options.dhcp_options.start_ip: { sample: [null, 10.0.0.10, 10.0.0.20] }
  vrf_options.dhcp_options.end_ip: { sample: [null, 10.0.0.100, 10.0.0.200] }
  vrf_options.dhcp_options.dns_options.servers: { name: servers }
