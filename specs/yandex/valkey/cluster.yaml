api: yandex.cloud.mdb.redis.v1.ClusterService
name: mdb_redis_cluster
blocks: true
iam: [binding]
lookup_id: cluster_id
protected_by: deletion_protection
fields:
  labels: { mode: owned }
