api: yandex.cloud.mdb.mongodb.v1.ChangeFreezeService
official: false
name: mdb_mongodb_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
hooks: mdb_postgresql
fields:
  resource_id: { sample: ["${yandex_mdb_mongodb_cluster}"] }
