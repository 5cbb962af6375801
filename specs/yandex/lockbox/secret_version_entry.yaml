api: none
query: hook
description: One entry of a version of a secret.
uses: [yandex.cloud.lockbox.v1.PayloadService]
extra:
  id: { mode: output, read: hook, description: "The ids of the secret and the version, and the key, joined by `/`." }
  secret_id: { mode: required, description: The id of the secret., sample: ["${yandex_lockbox_secret}"] }
  version_id: { read: hook, description: The id of the version. The default is the current one., sample: ["${yandex_lockbox_secret_version}"] }
  key: { mode: required, description: The entry's key., sample: [password] }
  text_value: { mode: output, read: hook, sensitive: true, description: "The value, if it is text." }
  binary_value: { mode: output, read: hook, sensitive: true, description: "The value in Base64, if it is binary." }
