fields:
  server_id: { sample: ["${scaleway_instance_server}"] }
  project: { name: project_id, fallback: project_id }
  organization: { name: organization_id, mode: output }
