api: /account/v3/projects/{project_id}
query: ListProjects
fields:
  organization_id: { fallback: organization_id }
  projects.qualification: { omit: true }
