api: yandex.cloud.kms.v1.SymmetricKeyService
iam: [member, binding]
id_alias: symmetric_key_id
fields:
  default_algorithm: { default: AES_128 }
  rotation_period: { sample: [null, 24h, 8760h] }
