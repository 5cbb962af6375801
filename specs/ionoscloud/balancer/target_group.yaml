api: /cloudapi/v6/targetgroups/{targetGroupId}
name: target_group
fields:
  protocolVersion: { mode: required }
  targets: { mode: owned }
  targets.maintenanceEnabled: { mode: owned }
  httpHealthCheck.response: { sample: ["200", "204"] }
  httpHealthCheck.regex: { mode: owned }
  httpHealthCheck.negate: { mode: owned }
