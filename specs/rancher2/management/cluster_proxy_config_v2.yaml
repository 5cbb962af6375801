api: management.cattle.io/ClusterProxyConfig
name: cluster_proxy_config_v2
fields:
  namespace: { name: cluster_id, description: The id of the cluster. }
  name: { default: clusterproxyconfig, sample: [] }
  generateName: { omit: true }
