api: /vpc/v2/regions/{region}/vpc-connectors/{vpc_connector_id}
lookup_id: connector_id
fields:
  vpc_id: { mode: required }
  target_vpc_id: { mode: required, sample: ["${scaleway_vpc}"] }
extra:
  vpc_id: { lookup_only: true, description: Finds it by its own VPC. }
  target_vpc_id: { lookup_only: true, description: Finds it by the VPC that it leads to. }
  project_id: { lookup_only: true, description: Where to look. }
  tags: { lookup_only: true, type: strings, description: Finds it by tags that it has. }
