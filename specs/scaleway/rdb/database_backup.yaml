api: /rdb/v1/regions/{region}/backups/{database_backup_id}
id_alias: backup_id
wait: { on: status, pending: [creating, restoring, exporting, deleting], failed: [error, locked] }
fields:
  instance_id: { replace: always, sample: ["${scaleway_rdb_instance}"] }
  database_name: { replace: always, sample: ["${scaleway_rdb_database.name}"] }
  expires_at: { resets: false }
  download_url: { sensitive: true }
