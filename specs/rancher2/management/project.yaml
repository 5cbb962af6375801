api: management.cattle.io/Project
name: project
id_separator: ":"
lookup_id: project_id
wait: { on: status.backing_namespace, pending: [""] }
constants:
  CreateProject: { generateName: p- }
fields:
  name: { omit: true }
  generateName: { omit: true }
  namespace: { name: cluster_id, description: The id of the cluster. }
  spec.clusterName: { by_hook: true }
  spec.displayName: { name: name }
  spec.description: { mode: owned }
  spec.containerDefaultResourceLimit: { name: container_resource_limit, mode: owned }
  spec.resourceQuota.usedLimit: { mode: output }
