api: /projects/{project_id}
