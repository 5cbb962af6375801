api: yandex.cloud.mdb.postgresql.v1.BackupRetentionPolicyService
blocks: false
short_id: true
timeouts: { all: 30m }
fields:
  cluster_id: { sample: ["${yandex_mdb_postgresql_cluster}"] }
  cron.day_of_month: { sample: ["1", "*/2"] }
  cron.day_of_week: { sample: [null, "1", 1-5] }
  cron.month: { sample: [null, "6", "1,7"] }
