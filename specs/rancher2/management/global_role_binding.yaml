api: management.cattle.io/GlobalRoleBinding
name: global_role_binding
wait: { on: status.summary, pending: ["", InProgress], failed: [Error] }
fields:
  name: { generate: grb- }
  generateName: { omit: true }
  globalRoleName: { name: global_role_id, replace: always, sample: ["${rancher2_global_role}"] }
