- reason: The server moves a password into Lockbox, and shows only its key there.
  message: yandex.cloud.connectionmanager.v1.Password
  field: raw
  input_only: true
- reason: Only its comment says that requests must leave it out.
  message: yandex.cloud.connectionmanager.v1.Password
  field: lockbox_secret_key
  output_only: true
