api: yandex.cloud.trino.v1.ChangeFreezeService
official: false
name: trino_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
hooks: mdb_postgresql
fields:
  resource_id: { sample: ["${yandex_trino_cluster}"] }
