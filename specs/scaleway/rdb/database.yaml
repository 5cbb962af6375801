api: /rdb/v1/regions/{region}/instances/{instance_id}/databases/{name}
fields:
  instance_id: { sample: ["${scaleway_rdb_instance}"] }
  name: { mode: required }
  size: { as: text }
