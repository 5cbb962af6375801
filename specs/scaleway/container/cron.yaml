api: /containers/v1/regions/{region}/triggers/{trigger_id}
description: Calls a container on a schedule. `scaleway_container_trigger` does this and more.
data_source: false
fields:
  cron_config: { flatten: true }
  cron_config.schedule: { mode: required, sample: [5 4 * * *, 0 0 * * *] }
  cron_config.timezone: { default: Europe/Paris, sample: [null, UTC] }
  cron_config.body: { name: args, mode: required, sample: ['{"size":1}', '{"size":2}'] }
  cron_config.headers: { omit: true }
  destination_config: { omit: true }
  sqs_config: { omit: true }
  nats_config: { omit: true }
  source_type: { omit: true }
