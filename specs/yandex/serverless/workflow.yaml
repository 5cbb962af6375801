api: yandex.cloud.serverless.workflows.v1.WorkflowService
lookup_id: workflow_id
iam: [member, binding]
list: none
# Get wraps the workflow in another message.
fields:
  folder_id: { read: workflow.folder_id }
  name: { read: workflow.name }
  description: { read: workflow.description }
  labels: { read: workflow.labels }
  specification: { read: workflow.specification }
  log_options: { read: workflow.log_options }
  log_options.folder_id: { mode: kept }
  network_id: { read: workflow.network_id }
  service_account_id: { read: workflow.service_account_id }
  express: { read: workflow.express }
  schedule: { read: workflow.schedule }
  is_public: { read: workflow.is_public }
extra:
  workflow_id: { read: workflow.id }
  created_at: { read: workflow.created_at }
  status: { read: workflow.status }
  execution_url: { read: workflow.execution_url, description: The address at which a request starts the workflow. }
