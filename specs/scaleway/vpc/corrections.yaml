- { reason: Recorded requests have it., message: vpc.CreateVpcRequest, field: enable_transitivity, add: true, type: bool }
- { reason: Recorded replies have it., message: vpc.VPC, field: transitivity_enabled, add: true, type: bool }
- reason: The recordings call it.
  method: vpc.EnableCustomRoutesPropagation
  add: true
  http: POST /vpc/v2/regions/{region}/vpcs/{vpc_id}/enable-custom-routes-propagation
  reply: vpc.VPC

- reason: The official provider reads it.
  messages: [vpc.VPC, vpc.PrivateNetwork, vpc.Subnet, vpc.Route, vpc.VPCConnector]
  field: srn
  add: true
- { reason: A recorded request clears the rules with null., message: vpc.SetAclRequest, field: rules, required: false }
- reason: The official provider lets a rule leave them out.
  message: vpc.AclRule
  fields: [description, source, src_port_low, src_port_high, destination, dst_port_low, dst_port_high, action]
  required: false
