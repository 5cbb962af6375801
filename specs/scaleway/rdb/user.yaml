api: /rdb/v1/regions/{region}/instances/{instance_id}/users/{name}
fields:
  instance_id: { sample: ["${scaleway_rdb_instance}"] }
  name: { mode: required }
  password: { resets: false, sample: [Correct-horse-1, Correct-horse-2] }
  is_admin: { mode: owned }
