api: management.cattle.io/GlobalRole
name: global_role
lookup_id: global_role_id
wait: { on: status.summary, pending: ["", InProgress], failed: [Error] }
constants:
  CreateGlobalRole: { generateName: gr- }
fields:
  name: { omit: true }
  generateName: { omit: true }
  displayName: { name: name, mode: required }
  builtin: { mode: output }
