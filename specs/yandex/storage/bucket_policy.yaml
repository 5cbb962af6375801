api: none
description: The policy of a bucket that sets no `policy` itself.
id: [bucket]
data_source: false
extra:
  access_key: { sensitive: true }
  bucket: { mode: required, read: hook, replace: always, description: The name of the bucket., sample: ["${yandex_storage_bucket}"] }
  policy:
    { type: json, mode: required, read: hook, update: hook, description: The policy as JSON.,
      sample: ['{"Version":"2012-10-17","Statement":[]}', '{"Version":"2012-10-17","Id":"other","Statement":[]}'] }
