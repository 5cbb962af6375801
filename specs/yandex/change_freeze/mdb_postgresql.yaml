api: yandex.cloud.mdb.postgresql.v1.ChangeFreezeService
official: false
name: mdb_postgresql_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
fields:
  resource_id: { sample: ["${yandex_mdb_postgresql_cluster}"] }
