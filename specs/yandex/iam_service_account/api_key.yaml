api: yandex.cloud.iam.v1.ApiKeyService
description: An API key of a service account.
data_source: false
fields:
  scope: { sample: [null, yc.monitoring.read] }
  scopes: { resets: false, sample: [null, [yc.logging.write], [yc.logging.write, yc.monitoring.read]] }
  expires_at: { mode: owned, sample: [null, "2100-01-01T00:00:00Z", "2101-01-01T00:00:00Z"] }
  masked_secret: { sensitive: false }
extra:
  secret_key:
    mode: output
    read: hook
    sensitive: true
    follows: [output_to_lockbox]
    description: The secret, unless `pgp_key` or `output_to_lockbox` is set.
  encrypted_secret_key: { sensitive: false, mode: output, read: hook, remembered: true, description: "The secret encrypted to `pgp_key`, in Base64." }
  output_to_lockbox.entry_for_secret_key: { sensitive: false, mode: required, description: The entry that gets the secret. }
