- reason: Replies never show a secret.
  message: yandex.cloud.datatransfer.v1.endpoint.Secret
  field: raw
  input_only: true
- reason: Replies never show a secret.
  messages: [yandex.cloud.datatransfer.v1.endpoint.YdbSource, yandex.cloud.datatransfer.v1.endpoint.YdbTarget]
  field: sa_key_content
  input_only: true
