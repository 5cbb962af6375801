api: /containers/v1/regions/{region}/triggers/{trigger_id}
fields:
  destination_config: { mode: required, sample: [{ http_path: /, http_method: post }, { http_path: /jobs, http_method: get }] }
  cron_config:
    name: cron
    sample: [{ schedule: 5 4 * * *, timezone: Europe/Paris }, { schedule: 0 0 * * *, timezone: UTC, body: hello }]
  cron_config.body: { mode: owned }
  cron_config.headers: { mode: owned }
  sqs_config: { name: sqs }
  sqs_config.region: { fallback: region }
  sqs_config.access_key_id: { name: access_key, sensitive: true }
  sqs_config.secret_access_key: { name: secret_key }
  nats_config: { name: nats }
  nats_config.credentials_file_content: { sensitive: true }
