api: yandex.cloud.lockbox.v1.PayloadService
name: lockbox_secret_version
description: The entries of one version of a secret, by default the current one.
query: Get
fields:
  version_id: { sample: ["${yandex_lockbox_secret_version}"] }
  entries: { name: entries }
  entries.text_value: { sensitive: true }
  entries.binary_value: { sensitive: true }
extra:
  id: { read: version_id }
