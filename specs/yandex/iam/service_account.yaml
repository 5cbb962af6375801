api: yandex.cloud.iam.v1.ServiceAccountService
id_alias: service_account_id
timeouts: { syntax: single_block }
fields:
  description: { mode: kept }
