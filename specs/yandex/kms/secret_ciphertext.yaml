api: none
description: A text, encrypted once with a symmetric key. Only the state holds the result, so an import cannot recover it.
uses: [yandex.cloud.kms.v1.SymmetricCryptoService, yandex.cloud.kms.v1.SymmetricKeyService]
delete: none
data_source: false
timeouts: { all: 1m }
extra:
  key_id: { mode: required, read: hook, replace: always, description: The id of the key., sample: ["${yandex_kms_symmetric_key}"] }
  plaintext: { mode: required, sensitive: true, replace: always, description: The text to encrypt. }
  aad_context: { replace: always, description: "Additional authenticated data, which decrypting will need too." }
  ciphertext: { mode: output, read: hook, remembered: true, description: "The encrypted text, in Base64." }
