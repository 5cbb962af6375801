api: yandex.cloud.apploadbalancer.v1.LoadBalancerService
timeouts: { all: 10m }
fields:
  status: { case: lower, volatile: true }
  network_id: { mode: required }
  security_group_ids: { set: true }
  allocation_policy: { mode: required }
  allocation_policy.locations: { mode: required, set: true }
  allocation_policy.locations.zone_id: { sample: [ru-central1-a, ru-central1-b] }
  allocation_policy.locations.subnet_id: { mode: required }
  allocation_policy.locations.zonal_shift_active: { omit: true }
  allocation_policy.locations.zonal_traffic_disabled: { omit: true }
  auto_scale_policy: { mode: kept }
  auto_scale_policy.min_zone_size: { mode: kept }
  listeners: { key: name }
  listeners.endpoints.ports: { mode: required }
  # `address_specs`, less the suffix of requests.
  listeners.endpoints.addresses: { mode: required }
  "*.external_ipv4_address.address": { mode: kept, sample: [null, 198.18.200.1, 198.18.200.2] }
  "*.external_ipv6_address.address": { mode: kept, sample: [null, "2001:db8::1", "2001:db8::2"] }
  "*.internal_ipv4_address.address": { mode: kept, follows: [subnet_id], sample: [null, 10.1.0.20, 10.1.0.21] }
  listeners.tls.sni_handlers.server_names: { mode: required, set: true }
  "*.certificate_ids": { mode: required, set: true }
  "*.allow_http10": { nullable: false }
