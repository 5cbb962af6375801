api: /instance/v1/zones/{zone}/volumes/{volume_id}
wait: { on: state, pending: [snapshotting, fetching, saving, attaching, resizing, hotsyncing], failed: [error] }
fields:
  volume_type: { name: type, mode: required, sample: [l_ssd, scratch] }
  size: { name: size_in_gb, unit: GB, replace: when_smaller, sample: [20, 30] }
  base_snapshot: { name: from_snapshot_id, sample: [] }
  export_uri: { omit: true }
  server: { omit: true }
extra:
  server_id: { read: server.id, description: The server that it is attached to. }
