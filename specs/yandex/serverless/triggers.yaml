api: yandex.cloud.serverless.triggers.v2.TriggerService
id_alias: trigger_id
fields:
  source.timer.cron_expression: { sample: ["0 * ? * * *", "30 9 ? * * *"] }
  "*.retry_policy.retry_attempts": { sample: [2, 3] }
