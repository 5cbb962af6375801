api: /functions/v1beta1/regions/{region}/triggers/{trigger_id}
data_source: false
fields:
  scw_sqs_config: { name: sqs, sample: [{ queue: orders }, { queue: refunds }] }
  scw_sqs_config.mnq_project_id: &project { name: project_id, fallback: project_id }
  scw_sqs_config.mnq_region: &region { name: region, fallback: region }
  scw_sqs_config.mnq_credential_id: &credential { name: credential_id, locality: none }
  scw_nats_config: { name: nats, sample: [null, { subject: orders, account_id: 3f6c1d52-8a47-4b09-9e15-7d2a6c4b8e30 }] }
  scw_nats_config.mnq_nats_account_id: { name: account_id, mode: kept, locality: region }
  scw_nats_config.mnq_project_id: *project
  scw_nats_config.mnq_region: *region
  scw_nats_config.mnq_credential_id: *credential
