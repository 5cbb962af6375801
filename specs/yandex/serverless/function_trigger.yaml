api: yandex.cloud.serverless.triggers.v1.TriggerService
name: function_trigger
description: A trigger, which has one source of events and one of `function`, `container` and `workflow`.
lookup_id: trigger_id
blocks: true
timeouts: { all: 5m }
fields:
  name: { mode: required }
  labels: { mode: owned }
  rule: { flatten: true }
  "*.invoke_function": { omit: true }
  "*.invoke_function_with_retry": { omit: true }
  "*.invoke_container": { omit: true }
  "*.invoke_container_with_retry": { omit: true }
  "*.start_workflow": { omit: true }
  "*.gateway_websocket_broadcast": { omit: true }
  "*.event_type": { omit: true }
  "*.batch_settings": { flatten: true }
  "*.batch_settings.size": { name: batch_size, as: text, mode: kept, sample: [null, "5", "10"] }
  "*.batch_settings.cutoff": { name: batch_cutoff, as: text, mode: required, description: "The longest wait for a batch, in seconds.", sample: ["5", "10"] }
  rule.billing_budget: { omit: true }
  rule.iot_broker_message: { omit: true }
  rule.timer: { mode: owned, sample: [{ cron_expression: "0 * ? * * *" }, { cron_expression: "30 9 ? * * *", payload: tick }] }
  rule.message_queue: { mode: owned }
  rule.message_queue.visibility_timeout: { as: text, mode: kept, description: "How long a message stays hidden, in seconds.", sample: [null, "30", "60"] }
  rule.iot_message: { name: iot, mode: owned }
  rule.iot_message.mqtt_topic: { name: topic }
  rule.object_storage: { mode: owned }
  rule.object_storage.bucket_id: { mode: required }
  rule.container_registry: { mode: owned }
  rule.container_registry.registry_id: { mode: required }
  rule.cloud_logs: { name: log_group, mode: owned }
  rule.cloud_logs.log_group_id: { name: log_group_ids, set: true, mode: required }
  rule.logging: { mode: owned }
  rule.logging.log_group_id: { name: group_id, mode: required }
  rule.logging.levels: { set: true, case: lower }
  rule.logging.stream_name: { name: stream_names, set: true }
  rule.logging.resource_id: { name: resource_ids, set: true }
  rule.logging.resource_type: { name: resource_types, set: true }
  rule.data_stream: { name: data_streams, mode: owned }
  rule.data_stream.endpoint: { mode: kept }
  rule.data_stream.database: { mode: required }
  rule.data_stream.stream: { name: stream_name, mode: required }
  rule.data_stream.service_account_id: { mode: required }
  rule.mail: { mode: owned, sample: [null, { batch_cutoff: "5" }, { batch_cutoff: "10", batch_size: "5", attachments_bucket_id: attachments, service_account_id: "${yandex_iam_service_account}" }] }
  rule.mail.email: { mode: output }
  rule.mail.attachments_bucket: { flatten: true }
  rule.mail.attachments_bucket.bucket_id: { name: attachments_bucket_id }
extra:
  rule.object_storage.create: { <<: &event { type: bool, read: hook }, description: Fires when an object is created. }
  rule.object_storage.update: { <<: *event, description: Fires when an object is updated. }
  rule.object_storage.delete: { <<: *event, description: Fires when an object is deleted. }
  rule.container_registry.create_image: { <<: *event, description: Fires when an image is created. }
  rule.container_registry.delete_image: { <<: *event, description: Fires when an image is deleted. }
  rule.container_registry.create_image_tag: { <<: *event, description: Fires when a tag is created. }
  rule.container_registry.delete_image_tag: { <<: *event, description: Fires when a tag is deleted. }
  function: { <<: &action { type: block, read: hook, update: hook }, excludes: [container, workflow], description: The function to invoke., sample: [{ id: "${yandex_function}" }, { id: "${yandex_function}", tag: live, service_account_id: "${yandex_iam_service_account}", retry_attempts: "3", retry_interval: "20" }] }
  function.id: { mode: required, description: The function's id. }
  function.tag: { description: The tag of one of its versions. }
  function.service_account_id: &account { description: The id of the service account that makes the call. }
  function.retry_attempts: &attempts { description: "How often a failed call is repeated, from 1 to 5.", sample: ["2", "3"] }
  function.retry_interval: &interval { description: "The seconds between attempts, from 10 to 60.", sample: ["10", "20"] }
  container: { <<: *action, excludes: [workflow], description: The container to invoke. }
  container.id: { mode: required, description: The container's id. }
  container.path: { description: The path to request. }
  container.service_account_id: *account
  container.retry_attempts: *attempts
  container.retry_interval: *interval
  workflow: { <<: *action, excludes: [iot, log_group], description: The workflow to start. }
  workflow.id: { mode: required, description: The workflow's id. }
  workflow.service_account_id: { <<: *account, mode: required }
  workflow.retry_attempts: *attempts
  workflow.retry_interval: *interval
  dlq: { <<: *action, excludes: [message_queue], description: The queue for events whose calls have all failed. }
  dlq.queue_id: { mode: required, description: The queue's ARN. }
  dlq.service_account_id: { mode: required, description: The id of the service account that writes to it. }
