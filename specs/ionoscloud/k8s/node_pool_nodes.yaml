api: /cloudapi/v6/k8s/{k8sClusterId}/nodepools/{nodepoolId}/nodes/{nodeId}
query: K8sNodepoolsNodesGet
fields:
  nodepoolId: { name: node_pool_id }
  items: { name: nodes }
  items.properties: { flatten: true }
  pretty: { omit: true }
extra:
  allow_replace: { omit: true }
