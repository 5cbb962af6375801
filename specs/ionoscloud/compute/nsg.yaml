api: /cloudapi/v6/datacenters/{datacenterId}/securitygroups/{securityGroupId}
name: nsg
fields:
  type: { omit: true }
  description: { mode: required }
extra:
  rule_ids: { read: entities.rules.items.id, description: The ids of its rules. }
