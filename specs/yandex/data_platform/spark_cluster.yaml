api: yandex.cloud.spark.v1.ClusterService
name: spark_cluster
iam: [binding]
protected_by: deletion_protection
fields:
  config.resource_pools.driver: { whole: true }
  config.resource_pools.executor: { whole: true }
  config.history_server: { whole: true }
  config.metastore: { whole: true }
  network: { flatten: false }
  logging: { mode: required }
  logging.enabled: { mode: kept, default: true, deprecated: false }
  logging.folder_id: { deprecated: false }
  logging.log_group_id: { deprecated: false }
  config.history_server.enabled: { default: true }
  "*.scale_policy": { flatten: true }
  "*.fixed_scale": { flatten: true, mode: owned }
  "*.auto_scale": { flatten: true, mode: owned }
  "*.preemptible": { default: false }
