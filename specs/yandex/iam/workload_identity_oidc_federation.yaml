api: yandex.cloud.iam.v1.workload.oidc.FederationService
id_alias: federation_id
iam: [binding]
timeouts: { syntax: single_block }
fields:
  description: { mode: kept }
  audiences: { set: true }
  disabled: { read: hook }
  enabled: { follows: [disabled] }
