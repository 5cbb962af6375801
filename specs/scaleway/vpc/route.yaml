api: /vpc/v2/regions/{region}/routes/{route_id}
fields:
  vpc_id: { mode: required }
  destination: { sample: [10.0.0.0/24, 10.0.1.0/24] }
  nexthop_resource_id: { mode: owned }
  nexthop_private_network_id: { mode: owned, sample: ["${scaleway_vpc_private_network}"] }
  nexthop_vpc_connector_id: { mode: owned, sample: [null, "${scaleway_vpc_connector}"] }
