blocks: true
timeouts: { with_default: true }
owned: [labels, deletion_protection, security_group_ids, assign_public_ips]
fields:
  name: { mode: required }
  folder_id: { update: Move }
  location_id: { mode: kept, replace: always, sample: [null, ru-central1] }
  endpoint: { name: ydb_full_endpoint }
  zonal_database: { omit: true }
  regional_database: { omit: true }
  dedicated_database: { omit: true }
  backup_config: { omit: true }
  monitoring_config: { omit: true }
extra:
  ydb_api_endpoint: { mode: output, read: hook, description: The host and port of `ydb_full_endpoint`. }
  database_path: { mode: output, read: hook, description: The database's path in `ydb_full_endpoint`. }
  tls_enabled: { type: bool, mode: output, read: hook, description: Whether the endpoint takes TLS. }
  sleep_after: { type: integer, sample: [null, 0], description: Seconds to wait once the database is made. }
