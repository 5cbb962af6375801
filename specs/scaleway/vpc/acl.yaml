api: /vpc/v2/regions/{region}/vpcs/{vpc_id}/acl-rules
description: The network ACL of a VPC, for one IP version.
get: GetAcl
create: SetAcl
update: SetAcl
delete: reset
constants: { GetAcl: { is_ipv6: false } }
fields:
  default_policy: { default: accept }
  is_ipv6: { default: false, replace: always }
  rules:
    name: rules
    mode: owned
    sample:
      - [{ protocol: TCP, source: 0.0.0.0/0, destination: 10.0.0.0/8, dst_port_low: 80, dst_port_high: 80, action: accept }]
      - [{ source: 10.1.0.0/16, destination: 0.0.0.0/0, action: drop, description: guests }]
  rules.protocol: { default: ANY }
  rules.source: { mode: owned }
  rules.src_port_low: { mode: owned }
  rules.src_port_high: { mode: owned }
  rules.destination: { mode: owned }
  rules.dst_port_low: { mode: owned }
  rules.dst_port_high: { mode: owned }
extra:
  is_ipv6: { lookup_only: true, type: bool, description: Reads the IPv6 ACL instead of the IPv4 one. }
