api: yandex.cloud.mdb.spqr.v1.ClusterService
description: A managed PostgreSQL cluster that serves as a shard.
get: GetShard
list: none
create: hook
update: hook
delete: DeleteShard
lock: cluster_id
data_source: false
fields:
  cluster_id: { mode: required, replace: always, read: hook, sample: ["${yandex_mdb_sharded_postgresql_cluster}"] }
  name: { omit: true }
  shard_name: { name: name, read: name, sample: [first, second] }
extra:
  shard_spec: { type: block, syntax: nested, mode: required, update: hook, description: Where the shard's data is. }
  shard_spec.mdb_postgresql: { sample: ["${yandex_mdb_postgresql_cluster}"], description: The id of a managed PostgreSQL cluster. }
