api: /iam/v1alpha1/policies/{policy_id}
fields:
  organization_id: { fallback: organization_id }
  application_id: { sample: ["${scaleway_iam_application}"] }
  rules:
    read_with: ListRules
    update: SetRules
    mode: required
    sample:
      - [{ permission_set_names: [InstancesReadOnly], project_ids: ["${scaleway_account_project}"] }]
      - [{ permission_set_names: [IAMReadOnly, BillingReadOnly], organization_id: "${scaleway_account_project.organization_id}" }]
  rules.permission_set_names: { set: true, mode: required }
  rules.condition: { mode: owned }
  rules.project_ids: { mode: owned }
  rules.organization_id: { mode: owned }
  rules.id: { omit: true }
  nb_rules: { volatile: true }
  nb_scopes: { volatile: true }
  nb_permission_sets: { volatile: true }
