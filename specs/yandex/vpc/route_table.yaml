api: yandex.cloud.vpc.v1.RouteTableService
fields:
  name: { mode: owned }
  static_routes: { set: true, mode: owned }
  static_routes.destination_prefix: { sample: [10.2.0.0/16, 10.3.0.0/16] }
  static_routes.next_hop_address: { sample: [10.1.0.10] }
  static_routes.labels: { mode: kept }
