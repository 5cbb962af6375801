api: /vpc/v2/regions/{region}/vpcs/{vpc_id}/acl-rules
get: GetAcl
create: SetAcl
update: SetAcl
delete: reset
constants: { GetAcl: { is_ipv6: false } }
fields:
  default_policy: { default: accept }
  is_ipv6: { default: false }
  rules: { name: rules }
