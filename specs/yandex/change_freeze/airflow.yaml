api: yandex.cloud.airflow.v1.ChangeFreezeService
official: false
name: airflow_change_freeze
description: A period in which a cluster gets no planned maintenance.
delete: Terminate
list: none
hooks: mdb_postgresql
fields:
  resource_id: { sample: ["${yandex_airflow_cluster}"] }
