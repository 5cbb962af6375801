timeouts: { all: 120m }
owned: [data_lens, data_transfer, web_sql, yandex_query, trino, hours, minutes]
fields:
  cluster_id: { sample: ["${yandex_mdb_greenplum_cluster}"] }
  cloud_storage: { whole: true }
  security_group_ids: { set: true }
  host_group_ids: { set: true }
  master_host_group_ids: { set: true }
  segment_host_group_ids: { set: true }
  health: { volatile: true }
  maintenance_windows: { omit: true }
  maintenance_window: { description: When the cluster may be restarted for maintenance., whole: true, deprecated: false }
  user_name: { sample: [admin] }
  user_password: { sample: [first-password, second-password] }
  master_host_count: { sample: [2] }
  segment_host_count: { update: hook, resets: false, sample: [2, 4] }
  segment_in_host: { update: hook, resets: false, sample: [1, 2] }
  config.version: { resets: false, sample: ["6.28"] }
  config.full_version: { mode: output, follows: [version] }
  config.zone_id: { mode: required, replace: always, sample: [ru-central1-a] }
  config.subnet_id: { replace: always }
  "*.resources.resource_preset_id": { resets: false, sample: [s2.medium, s2.large] }
  "*.resources.disk_size": { resets: false, unit: GiB, sample: [24, 32] }
  "*.resources.disk_type_id": { resets: false, sample: [network-ssd, local-ssd] }
  logging.folder_id: { mode: owned }
