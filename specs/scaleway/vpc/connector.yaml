api: /vpc/v2/regions/{region}/vpc-connectors/{vpc_connector_id}
id_alias: connector_id
fields:
  vpc_id: { mode: required }
  target_vpc_id: { mode: required, sample: ["${scaleway_vpc}"] }
