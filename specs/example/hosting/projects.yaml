api: /projects/{project_id}
query: ListProjects
