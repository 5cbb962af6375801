- { reason: Recorded requests have it., message: vpc.CreateVpcRequest, field: enable_transitivity, add: true, type: bool }
- { reason: Recorded replies have it., message: vpc.VPC, field: transitivity_enabled, add: true, type: bool }
- reason: The recordings call it.
  method: vpc.EnableCustomRoutesPropagation
  add: true
  http: POST /vpc/v2/regions/{region}/vpcs/{vpc_id}/enable-custom-routes-propagation
  reply: vpc.VPC

- { reason: &srn The official provider reads it., message: vpc.VPC, field: srn, add: true }
- { reason: *srn, message: vpc.PrivateNetwork, field: srn, add: true }
- { reason: *srn, message: vpc.Subnet, field: srn, add: true }
- { reason: *srn, message: vpc.Route, field: srn, add: true }
- { reason: *srn, message: vpc.VPCConnector, field: srn, add: true }

- { reason: A recorded request clears the rules with null., message: vpc.SetAclRequest, field: rules, required: false }
- { reason: &rule The official provider lets a rule leave it out., message: vpc.AclRule, field: description, required: false }
- { reason: *rule, message: vpc.AclRule, field: source, required: false }
- { reason: *rule, message: vpc.AclRule, field: src_port_low, required: false }
- { reason: *rule, message: vpc.AclRule, field: src_port_high, required: false }
- { reason: *rule, message: vpc.AclRule, field: destination, required: false }
- { reason: *rule, message: vpc.AclRule, field: dst_port_low, required: false }
- { reason: *rule, message: vpc.AclRule, field: dst_port_high, required: false }
- { reason: *rule, message: vpc.AclRule, field: action, required: false }
