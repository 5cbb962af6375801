api: /rdb/v1/regions/{region}/snapshots/{snapshot_id}
wait: { on: status, pending: [creating, restoring, deleting], failed: [error, locked] }
fields:
  instance_id: { sample: ["${scaleway_rdb_instance}"] }
  name: { mode: required }
  expires_at: { resets: false }
  volume_type: { read: volume_type.type }
