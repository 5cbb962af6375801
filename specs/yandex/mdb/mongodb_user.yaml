api: yandex.cloud.mdb.mongodb.v1.UserService
lock: cluster_id
timeouts: { all: 60m, update: 120m, syntax: nested }
protected_by: deletion_protection
fields:
  cluster_id: { sample: ["${yandex_mdb_mongodb_cluster}"] }
  password: { resets: false, sample: [first-password, second-password] }
  auth_type: { values: { AUTH_TYPE_PASSWORD: PASSWORD, AUTH_TYPE_IAM: IAM }, default: PASSWORD }
  deletion_protection: { mode: owned, sample: [null, false, true] }
  permissions: { set: true, mode: owned, key: database_name }
  permissions.database_name: { sample: ["${yandex_mdb_mongodb_database.name}"] }
  permissions.roles: { set: true, mode: kept, default: [], sample: [null, [read], [readWrite, mdbDbAdmin]] }
