api: yandex.cloud.metastore.v1.ClusterService
name: metastore_cluster
iam: [binding]
timeouts: { create: 60m, delete: 30m }
protected_by: deletion_protection
fields:
  config: { name: cluster_config, read: cluster_config, mode: required }
  config.warehouse: { name: warehouse_config, mode: owned, whole: true }
