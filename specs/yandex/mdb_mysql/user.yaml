api: yandex.cloud.mdb.mysql.v1.UserService
lock: cluster_id
extra:
  connection_manager: { type: map, mode: output, read: hook, description: The `connection_id` of the user in Connection Manager. }
