api: management.cattle.io/ClusterRoleTemplateBinding
name: cluster_role_template_binding
id_separator: ":"
hooks: project
wait: { on: status.summary, pending: ["", InProgress], failed: [Error] }
fields:
  namespace: { name: cluster_id, description: The id of the cluster. }
  clusterName: { by_hook: true }
