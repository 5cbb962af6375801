api: yandex.cloud.metastore.v1.ChangeFreezeService
official: false
name: metastore_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
hooks: mdb_postgresql
fields:
  resource_id: { sample: ["${yandex_metastore_cluster}"] }
