api: yandex.cloud.connectionmanager.v1.ConnectionService
id_alias: connection_id
fields:
  description: { mode: kept }
  lockbox_secret: { name: lockbox_secret_spec, read: never }
  observed_lockbox_secret: { name: lockbox_secret }
  lockbox_secret_spec: { omit: true }
  "*.raw": { sensitive: true }
