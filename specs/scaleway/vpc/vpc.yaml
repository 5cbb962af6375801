api: /vpc/v2/regions/{region}/vpcs/{vpc_id}
name: vpc
uses: [EnableRouting, EnableCustomRoutesPropagation]
fields:
  enable_routing: { read: routing_enabled, update: hook, sample: [null, true] }
  enable_transitivity: { read: transitivity_enabled, description: Whether traffic may pass through it between the VPCs connected to it. }
  custom_routes_propagation_enabled: { omit: true }
  private_network_count: { omit: true }
extra:
  enable_custom_routes_propagation:
    read: custom_routes_propagation_enabled
    mode: kept
    update: hook
    sample: [null, true]
  is_default: { lookup_only: true, type: bool, description: Finds the project's default VPC. }
