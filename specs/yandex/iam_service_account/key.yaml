api: yandex.cloud.iam.v1.KeyService
description: An authorized key, with which a service account signs in.
data_source: false
fields:
  user_account_id: { omit: true }
  key_algorithm: { default: RSA_2048 }
extra:
  private_key:
    mode: output
    read: hook
    sensitive: true
    follows: [output_to_lockbox]
    description: The private key, unless `pgp_key` or `output_to_lockbox` is set.
  encrypted_private_key: { sensitive: false, mode: output, read: hook, remembered: true, description: "The private key encrypted to `pgp_key`, in Base64." }
  output_to_lockbox.entry_for_private_key: { sensitive: false, mode: required, description: The entry that gets the private key. }
