api: yandex.cloud.mdb.redis.v1.ClusterService
name: mdb_redis_cluster_v2
hooks: cluster
id_alias: cluster_id
protected_by: deletion_protection
fields:
  description: { mode: kept }
  hosts: { labelled: true }
extra:
  config.redis.backup_window_start: { syntax: nested }
