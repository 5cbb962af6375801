api: yandex.cloud.iam.v1.awscompatibility.AccessKeyService
description: A service account's key for the APIs that are compatible with AWS, such as Object Storage.
data_source: false
fields:
  key_id: { name: access_key }
extra:
  secret_key:
    mode: output
    read: hook
    sensitive: true
    follows: [output_to_lockbox]
    description: The secret, unless `pgp_key` or `output_to_lockbox` is set.
  encrypted_secret_key: { sensitive: false, mode: output, read: hook, remembered: true, description: "The secret encrypted to `pgp_key`, in Base64." }
  output_to_lockbox.entry_for_secret_key: { sensitive: false, mode: required, description: The entry that gets the secret. }
  output_to_lockbox.entry_for_access_key: { mode: required, description: The entry that gets `access_key`., sample: [access-key, id] }
