api: yandex.cloud.iam.v1.OAuthClientSecretService
name: iam_oauth_client_secret
description: A secret with which an OAuth client signs in.
data_source: false
fields:
  oauth_client_id: { sample: ["${yandex_iam_oauth_client}"] }
  masked_secret: { sensitive: false }
extra:
  secret_value:
    mode: output
    read: hook
    sensitive: true
    follows: [output_to_lockbox]
    description: The secret, unless `pgp_key` or `output_to_lockbox` is set.
  encrypted_secret_value: { mode: output, read: hook, remembered: true, description: "The secret encrypted to `pgp_key`, in Base64." }
  output_to_lockbox.entry_for_secret_value: { mode: required, description: The entry that gets the secret. }
