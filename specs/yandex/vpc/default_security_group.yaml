api: yandex.cloud.vpc.v1.SecurityGroupService
description: The security group that a network is made with. Creating it replaces that group's rules.
delete: leave
data_source: false
uses: [NetworkService]
list_resource: false
fields:
  name: { mode: output }
  folder_id: { replace: always }
  rules: { split: { by: direction, into: { ingress: INGRESS, egress: EGRESS } }, set: true, update: hook }
  rules.labels: { mode: owned }
  rules.protocol_name:
    name: protocol
    mode: required
    description: A protocol's IANA name, such as `TCP`, `UDP` or `ICMP`, or `ANY`.
    sample: [TCP, any]
  rules.protocol_number: { omit: true }
  rules.ports: { flatten: true }
  rules.ports.from_port: { mode: owned, nullable: true }
  rules.ports.to_port: { mode: owned, nullable: true }
  rules.cidr_blocks: { flatten: true, mode: owned }
  rules.cidr_blocks.v4_cidr_blocks: { sample: [[10.1.0.0/24]] }
  rules.predefined_target: { mode: owned }
extra:
  rules.port: { type: integer, nullable: true, read: hook, description: "One port, in place of a range.", sample: [443, 53] }
