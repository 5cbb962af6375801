api: /vpc/v2/regions/{region}/vpcs/{vpc_id}
name: vpc
fields:
  enable_routing: { read: routing_enabled, replace: always, sample: [] }
