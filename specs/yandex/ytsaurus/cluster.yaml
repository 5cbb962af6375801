api: yandex.cloud.ytsaurus.v1.ClusterService
id_alias: cluster_id
timeouts: { all: 600m }
fields:
  description: { mode: kept }
  zone_id: { mode: required }
  health: { volatile: true }
  updated_by: { volatile: true }
  spec.client_logging.folder_id: { sample: [null, "${yandex_resourcemanager_folder}"] }
  security_group_ids: { any_order: true }
