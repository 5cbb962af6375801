api: yandex.cloud.vpc.v1.RouteTableService
fields:
  name: { mode: owned }
  # Kept, so that a table with no `static_route` leaves alone the routes that are resources of their own.
  static_routes: { set: true, mode: kept }
  static_routes.destination_prefix: { mode: owned, sample: [10.2.0.0/16, 10.3.0.0/16] }
  static_routes.next_hop_address: { mode: owned, sample: [10.1.0.10] }
  static_routes.labels: { mode: kept }
