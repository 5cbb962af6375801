api: yandex.cloud.mdb.greenplum.v1.ChangeFreezeService
official: false
name: mdb_greenplum_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
hooks: mdb_postgresql
fields:
  resource_id: { sample: ["${yandex_mdb_greenplum_cluster}"] }
