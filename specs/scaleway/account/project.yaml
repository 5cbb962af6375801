api: /account/v3/projects/{project_id}
fields:
  organization_id: { fallback: organization_id }
  qualification: { omit: true }
