api: /rdb/v1/regions/{region}/instances/{instance_id}
description: All the addresses that may reach a Database Instance's public endpoint.
get: ListInstanceAclRules
list: none
create: SetInstanceAclRules
update: SetInstanceAclRules
delete: reset
uses: [DeleteInstanceAclRules]
fields:
  instance_id: { sample: ["${scaleway_rdb_instance}"] }
  rules: { name: acl_rules, key: ip }
  rules.ip: { mode: required, sample: [192.0.2.0/24, 198.51.100.7] }
  rules.description: { mode: kept }
  rules.port: { omit: true }
