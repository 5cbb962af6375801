api: yandex.cloud.mdb.spqr.v1.DatabaseService
lock: cluster_id
data_source: false
fields:
  cluster_id: { sample: ["${yandex_mdb_sharded_postgresql_cluster}"] }
  # No method changes it, so a database that had it could never be deleted.
  deletion_protection: { omit: true }
