api: yandex.cloud.mdb.greenplum.v1.UserService
get: none
id: [cluster_id, user_name]
lock: cluster_id
fields:
  password: { resets: false, read: never, sample: [first-password, second-password] }
