api: yandex.cloud.kms.v1.SymmetricKeyService
id_alias: symmetric_key_id
timeouts: { syntax: single_block }
fields:
  description: { mode: kept }
  default_algorithm: { default: AES_128 }
  status: { default: ACTIVE, sample: [null, INACTIVE] }
  rotation_period: { sample: [null, 24h, 8760h] }
