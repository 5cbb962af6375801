api: yandex.cloud.kms.v1.asymmetricsignature.AsymmetricSignatureKeyService
id_alias: asymmetric_signature_key_id
iam: [member, binding]
fields:
  signature_algorithm: { default: RSA_2048_SIGN_PSS_SHA_256 }
