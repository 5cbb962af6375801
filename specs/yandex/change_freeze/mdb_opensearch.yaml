api: yandex.cloud.mdb.opensearch.v1.ChangeFreezeService
official: false
name: mdb_opensearch_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
hooks: mdb_postgresql
fields:
  resource_id: { sample: ["${yandex_mdb_opensearch_cluster}"] }
