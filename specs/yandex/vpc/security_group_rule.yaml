api: yandex.cloud.vpc.v1.SecurityGroupService
description: One rule of a security group that declares no `ingress` or `egress` itself.
item_of: rules
id: [security_group_id, id]
short_id: true
id_follows: [direction, protocol, port, from_port, to_port, v4_cidr_blocks, v6_cidr_blocks, security_group_id, predefined_target]
lookup_id: rule_id
lock: security_group_binding
timeouts: { syntax: single_block }
fields:
  security_group_id:
    name: security_group_binding
    mode: required
    read: hook
    description: The id of the security group that has the rule.
    sample: ["${yandex_vpc_security_group}"]
  observed_security_group_id: { omit: true }
  labels: { mode: owned }
  direction: { mode: required, case: lower, description: Which traffic the rule is for. }
  protocol_name:
    name: protocol
    mode: owned
    description: A protocol's IANA name, such as `TCP`, `UDP` or `ICMP`. The default is `ANY`.
    sample: [TCP, UDP]
  protocol_number: { omit: true }
  ports: { flatten: true }
  ports.from_port: { mode: owned, nullable: true, sample: [null, 8000, 8001] }
  ports.to_port: { mode: owned, nullable: true, sample: [null, 8080, 8090] }
  cidr_blocks: { flatten: true, mode: owned }
  cidr_blocks.v4_cidr_blocks: { sample: [[10.1.0.0/24], [10.2.0.0/24]] }
  predefined_target: { mode: owned }
extra:
  port:
    type: integer
    nullable: true
    read: hook
    update: hook
    excludes: [from_port, to_port]
    description: One port, in place of a range.
    sample: [443, 53]
  security_group_id:
    read: hook
    update: hook
    excludes: [v4_cidr_blocks, v6_cidr_blocks, predefined_target]
    description: The security group whose members the traffic comes from or goes to.
