api: yandex.cloud.mdb.mysql.v1.UserService
hooks: user
lock: cluster_id
timeouts: { syntax: nested }
fields:
  name: { sample: [ann, bob] }
  global_permissions: { mode: kept }
  deletion_protection_mode: { default: DELETION_PROTECTION_MODE_DISABLED }
extra:
  connection_manager: { type: map, mode: output, read: hook, description: The `connection_id` of the user in Connection Manager. }
