api: yandex.cloud.vpc.v1.RouteTableService
official: false
description: One static route of a route table that declares no `static_route` itself.
item_of: static_routes
id: [route_table_id, destination_prefix]
data_source: false
fields:
  route_table_id: { mode: required, description: The id of the route table. }
  destination_prefix: { mode: required, sample: [10.8.0.0/16, 10.9.0.0/16] }
  next_hop_address: { mode: owned, sample: [10.1.0.10, 10.1.0.11] }
  labels: { mode: owned }
