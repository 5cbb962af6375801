api: yandex.cloud.mdb.redis.v1.UserService
lock: cluster_id
timeouts: { create: 45m, update: 60m, delete: 20m }
fields:
  cluster_id: { sample: ["${yandex_mdb_redis_cluster}"] }
  passwords: { set: true, sensitive: true, resets: false, sample: [[first-password], [second-password]] }
  enabled: { default: true }
  acl_options: { follows: [permissions, enabled] }
  permissions.patterns: { sample: [null, allkeys, "~app:*"] }
  permissions.pub_sub_channels: { sample: [null, allchannels, "&news"] }
  permissions.categories: { sample: [null, +@read, +@write] }
  permissions.commands: { sample: [null, +get, +set] }
  permissions.databases: { sample: [null, alldbs, "0"] }
