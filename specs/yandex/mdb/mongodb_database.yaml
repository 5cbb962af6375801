api: yandex.cloud.mdb.mongodb.v1.DatabaseService
lock: cluster_id
timeouts: { all: 60m, syntax: nested }
protected_by: deletion_protection
fields:
  cluster_id: { sample: ["${yandex_mdb_mongodb_cluster}"] }
  deletion_protection: { mode: owned, sample: [null, false, true] }
