api: management.cattle.io/ProjectRoleTemplateBinding
name: project_role_template_binding
id_separator: ":"
uses: [management.cattle.io/Project]
fields:
  namespace: { by_hook: true }
  projectName: { name: project_id, replace: always, sample: ["${rancher2_project}"] }
  serviceAccount: { omit: true }
