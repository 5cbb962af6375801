api: management.cattle.io/RoleTemplate
name: role_template
lookup_id: role_template_id
constants:
  CreateRoleTemplate: { generateName: rt- }
fields:
  name: { omit: true }
  generateName: { omit: true }
  displayName: { name: name, mode: required }
  builtin: { mode: output }
  context: { default: cluster }
  roleTemplateNames: { name: role_template_ids }
  externalRules: { name: external_rules }
