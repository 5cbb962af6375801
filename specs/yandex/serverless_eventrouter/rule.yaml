api: yandex.cloud.serverless.eventrouter.v1.RuleService
lookup_id: rule_id
fields:
  name: { mode: required }
  labels: { mode: owned }
  filter: { flatten: true }
  filter.jq_filter: { mode: owned }
  targets: { omit: true }
extra:
  container: { <<: &targets { type: blocks, read: hook, update: hook }, description: Containers to invoke. }
  container.container_id: { mode: required, description: The container's id. }
  container.container_revision_id: { description: The id of one of its revisions. }
  container.path: { description: The path to request. }
  container.service_account_id: &account { description: The id of the service account that delivers the events. }
  container.batch_settings: &batch { type: block, description: How events are gathered into batches. }
  container.batch_settings.cutoff: &cutoff { mode: required, description: "The longest wait, up to `1m`.", sample: [10s, 1m] }
  container.batch_settings.max_count: &count { type: integer, mode: kept, description: The most events in a batch. }
  container.batch_settings.max_bytes: &bytes { type: integer, mode: kept, description: The most bytes in a batch. }
  function: { <<: *targets, description: Functions to invoke. }
  function.function_id: { mode: required, description: The function's id. }
  function.function_tag: { description: The tag of one of its versions. }
  function.service_account_id: *account
  function.batch_settings: *batch
  function.batch_settings.cutoff: *cutoff
  function.batch_settings.max_count: *count
  function.batch_settings.max_bytes: *bytes
  gateway_websocket_broadcast: { <<: *targets, description: API gateways whose WebSocket clients get the events. }
  gateway_websocket_broadcast.gateway_id: { mode: required, description: The gateway's id. }
  gateway_websocket_broadcast.path: { mode: required, description: The path that the clients are connected to. }
  gateway_websocket_broadcast.service_account_id: &needed_account { <<: *account, mode: required }
  gateway_websocket_broadcast.batch_settings: *batch
  gateway_websocket_broadcast.batch_settings.cutoff: *cutoff
  gateway_websocket_broadcast.batch_settings.max_count: *count
  gateway_websocket_broadcast.batch_settings.max_bytes: *bytes
  logging: { <<: *targets, description: Log groups to write to., sample: [null, [{ log_group_id: events, service_account_id: writer }], [{ folder_id: logs, service_account_id: writer }]] }
  logging.log_group_id: { description: The log group's id. }
  logging.folder_id: { description: "A folder, for its default log group.", excludes: [log_group_id] }
  logging.service_account_id: *needed_account
  workflow: { <<: *targets, description: Workflows to start. }
  workflow.workflow_id: { mode: required, description: The workflow's id. }
  workflow.service_account_id: *needed_account
  workflow.batch_settings: *batch
  workflow.batch_settings.cutoff: *cutoff
  workflow.batch_settings.max_count: *count
  workflow.batch_settings.max_bytes: *bytes
  yds: { <<: *targets, description: Data streams to write to. }
  yds.database: { mode: required, description: The path of the stream's database. }
  yds.stream_name: { mode: required, description: The stream's name. }
  yds.service_account_id: *needed_account
  ymq: { <<: *targets, description: Message queues to write to., sample: [[{ queue_arn: "yrn:yc:ymq:ru-central1:folder:events", service_account_id: "${yandex_iam_service_account}" }]] }
  ymq.queue_arn: { mode: required, description: The queue's ARN. }
  ymq.service_account_id: *needed_account
