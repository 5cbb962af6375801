api: yandex.cloud.baremetal.v1alpha.VrfService
official: false
fields:
  static_routes: { name: static_routes, mode: owned, set: true }
  static_routes.destination_cidr: { mode: required }
  static_routes.next_hop_ip_address: { mode: required, sample: [10.0.0.10, 10.0.0.11] }
