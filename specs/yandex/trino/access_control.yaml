api: yandex.cloud.trino.v1.ClusterService
description: The rules that say who may do what in a Trino cluster.
create: Update
delete: reset
list: none
lock: cluster_id
timeouts: { all: 60m, syntax: single_block }
constants:
  Update: { update_mask: [trino.access_control] }
fields:
  cluster_id: { sample: ["${yandex_trino_cluster}"] }
  update_mask: { omit: true }
  trino: { flatten: true }
  trino.access_control: { flatten: true }
  trino.access_control.catalogs: { sample: [[{ permission: READ_ONLY }], [{ permission: ALL }]] }
  "*.ids": { flatten: true }
  "*.ids.any": { name: ids }
  "*.names": { flatten: true }
  "*.names.any": { name: names }

  # These are `yandex_trino_cluster`'s.
  folder_id: { omit: true }
  created_at: { omit: true }
  name: { omit: true }
  description: { omit: true }
  labels: { omit: true }
  monitoring: { omit: true }
  health: { omit: true }
  status: { omit: true }
  network: { omit: true }
  deletion_protection: { omit: true }
  service_account_id: { omit: true }
  logging: { omit: true }
  coordinator_url: { omit: true }
  maintenance_window: { omit: true }
  maintenance_windows: { omit: true }
  planned_operation: { omit: true }
  trino.coordinator_config: { omit: true }
  trino.worker_config: { omit: true }
  trino.version: { omit: true }
  trino.retry_policy: { omit: true }
  trino.resource_management: { omit: true }
  trino.tls: { omit: true }
  trino.event_listeners: { omit: true }
  trino.additional_properties: { omit: true }
