api: yandex.cloud.vpc.v1.privatelink.PrivateEndpointService
timeouts: { all: 1m }
fields:
  network_id: { mode: required }
  object_storage: { sample: [{}] }
  address: { name: endpoint_address, whole: true, resets: false }
  address.address_id: { mode: kept, resets: false }
  address.internal_ipv4_address: { flatten: true }
  address.internal_ipv4_address.subnet_id: { mode: kept, resets: false, read: hook }
  address.internal_ipv4_address.address: { follows: [subnet_id], resets: false, read: hook, sample: [null, 10.1.0.20, 10.1.0.21] }
  address.subnet_id: { omit: true }
  address.address: { omit: true }
  dns_options: { whole: true }
  dns_records: { follows: [dns_options] }
