api: yandex.cloud.kms.v1.asymmetricencryption.AsymmetricEncryptionKeyService
id_alias: asymmetric_encryption_key_id
iam: [member, binding]
fields:
  encryption_algorithm: { default: RSA_2048_ENC_OAEP_SHA_256 }
