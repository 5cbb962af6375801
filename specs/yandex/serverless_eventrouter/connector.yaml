api: yandex.cloud.serverless.eventrouter.v1.ConnectorService
lookup_id: connector_id
fields:
  name: { mode: required }
  labels: { mode: owned }
  deletion_protection: { mode: owned }
  source: { flatten: true }
  source.timer: { sample: [{ cron_expression: "0 0 * * * *" }, { cron_expression: "0 30 9 * * *", timezone: Europe/Moscow, payload: tick }] }
  source.timer.time_zone: { name: timezone }
  source.message_queue: { name: ymq }
  source.data_stream: { name: yds }
