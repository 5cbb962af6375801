api: yandex.cloud.compute.v1.DiskPlacementGroupService
id_alias: disk_placement_group_id
lookup_id: group_id
iam: [binding]
timeouts: { all: 30m }
constants:
  Create: { spread_placement_strategy: {} }
fields:
  name: { mode: kept }
  description: { mode: kept }
  labels: { mode: kept }
  zone_id: { default: ru-central1-b, fallback: none }
  status: { case: upper }
  spread_placement_strategy: { omit: true }
  partition_placement_strategy: { omit: true }
