api: yandex.cloud.mdb.postgresql.v1.DatabaseService
lock: cluster_id
fields:
  cluster_id: { sample: ["${yandex_mdb_postgresql_cluster}"] }
  name: { update_field: new_database_name }
  owner: { sample: ["${yandex_mdb_postgresql_user.name}"] }
  lc_collate: { default: C, sample: [null, en_US.UTF-8] }
  lc_ctype: { name: lc_type, default: C, sample: [null, en_US.UTF-8] }
  extensions: { set: true, mode: owned, key: name }
  extensions.name: { sample: [uuid-ossp, xml2] }
  extensions.version: { omit: true }
  deletion_protection: { omit: true }
extra:
  deletion_protection:
    description: "`true` or `false`: whether the server refuses to delete it. With `unspecified`, the cluster's setting holds."
    default: unspecified
    read: hook
    update: hook
    sample: [null, "true", "false"]
