api: yandex.cloud.iam.v1.ServiceAccountService
iam: [member, binding]
id_alias: service_account_id
timeouts: { syntax: single_block }
fields:
  description: { mode: kept }
