api: none
query: hook
description: Writes an IAM policy as the JSON that each `policy_data` takes. It makes no call.
extra:
  binding: { type: blocks, set: true, description: A role and its members., sample: [[{ role: roles/viewer, members: ["user:first@example.com"] }]] }
  binding.role: { mode: required, description: The role to give. }
  binding.members: { type: strings, set: true, mode: required, description: "Who gets it, each as `type:id`." }
  binding.condition: { type: block, description: When the grant applies. }
  binding.condition.title: { mode: required, description: The condition's name. }
  binding.condition.expression: { mode: required, description: "The condition, in the Common Expression Language." }
  binding.condition.description: { description: What the condition is for. }
  audit_config: { type: blocks, set: true, description: What a service writes to the audit logs. }
  audit_config.service: { mode: required, description: "The service, or `allServices`." }
  audit_config.audit_log_configs: { type: blocks, set: true, mode: required, description: A kind of log. }
  audit_config.audit_log_configs.log_type: { mode: required, description: "`ADMIN_READ`, `DATA_READ` or `DATA_WRITE`." }
  audit_config.audit_log_configs.exempted_members: { type: strings, set: true, description: Those whose calls are not logged. }
  id: { mode: output, read: hook, description: The checksum of `policy_data`. }
  policy_data: { mode: output, read: hook, description: The policy. }
