- reason: Their comments say that they are input only.
  messages: [yandex.cloud.serverless.triggers.v2.TelegramMessage, yandex.cloud.serverless.triggers.v2.MaxMessage]
  fields: [bot_token, force]
  input_only: true
- reason: Their comments say that they are input only.
  message: yandex.cloud.serverless.triggers.v2.YandexMessenger
  fields: [oauth_token, force]
  input_only: true
- reason: Its comment says that it is input only.
  message: yandex.cloud.serverless.triggers.v2.YandexForms
  field: oauth_token
  input_only: true
- reason: Their comments say that they are output only.
  message: yandex.cloud.serverless.triggers.v2.YandexMessenger
  fields: [bot_id, bot_login, bot_display_name]
- reason: Only its comment says that replies lack it.
  messages: [yandex.cloud.serverless.mdbproxy.v1.Target.PostgreSQL, yandex.cloud.serverless.mdbproxy.v1.Target.ClickHouse]
  field: password
  input_only: true
- reason: Only its comment says that the server sets it.
  messages: [yandex.cloud.serverless.mdbproxy.v1.Target.PostgreSQL, yandex.cloud.serverless.mdbproxy.v1.Target.ClickHouse]
  field: endpoint
  output_only: true
