api: /vpc/v2/regions/{region}/private-networks/{private_network_id}
fields:
  default_route_propagation_enabled: { name: enable_default_route_propagation }
  subnets: { omit: true }
  observed_subnets: { omit: true }
  dhcp_enabled: { omit: true }
extra:
  ipv4_subnet: { type: block, read: hook, replace: always, sample: [null, { subnet: 172.16.0.0/22 }], description: Its IPv4 subnet. }
  ipv4_subnet.subnet: &subnet { description: The range in CIDR notation. The server chooses one if this is left out. }
  ipv4_subnet.id: &id { mode: output, locality: none, description: The subnet's id. }
  ipv4_subnet.srn: &srn { mode: output, description: Its Scaleway resource name. }
  ipv4_subnet.address: &address { mode: output, description: The range's first address. }
  ipv4_subnet.prefix_length: &length { mode: output, type: integer, description: The bits in the range's prefix. }
  ipv4_subnet.subnet_mask: &mask { mode: output, description: The range's mask as dotted decimal bytes. }
  ipv4_subnet.created_at: &created { mode: output, description: When it was created. }
  ipv4_subnet.updated_at: &updated { mode: output, description: When it was last changed. }
  ipv6_subnets: { type: blocks, set: true, read: hook, replace: always, sample: [null, [{ subnet: "fd46:78ab::/64" }]], description: Its IPv6 subnets. }
  ipv6_subnets.subnet: *subnet
  ipv6_subnets.id: *id
  ipv6_subnets.srn: *srn
  ipv6_subnets.address: *address
  ipv6_subnets.prefix_length: *length
  ipv6_subnets.subnet_mask: *mask
  ipv6_subnets.created_at: *created
  ipv6_subnets.updated_at: *updated
  vpc_id: { lookup_only: true, description: The VPC to look in. }
