api: yandex.cloud.iam.v1.workload.FederatedCredentialService
id_alias: federated_credential_id
timeouts: { syntax: single_block }
fields:
  service_account_id: { sample: ["${yandex_iam_service_account}"] }
  federation_id: { sample: ["${yandex_iam_workload_identity_oidc_federation}"] }
  external_subject_id: { sample: ["repo:example/app:ref:refs/heads/main"] }
