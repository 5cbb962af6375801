api: yandex.cloud.mdb.opensearch.v1.BackupRetentionPolicyService
official: false
short_id: true
fields:
  cluster_id: { sample: ["${yandex_mdb_opensearch_cluster}"] }
  cron.day_of_month: { sample: ["1", "*/2"] }
  cron.day_of_week: { sample: [null, "1", 1-5] }
  cron.month: { sample: [null, "6", "1,7"] }
