api: /secret-manager/v1beta1/regions/{region}/secrets/{secret_id}/versions/{revision}
description: One value of a secret. Its data source accesses the value, and gives it in Base64.
uses: [secret.AccessSecretVersion]
wait: { on: status, pending: [], gone: [deleted, scheduled_for_deletion] }
fields:
  data: { as: plain_text, read: hook, sensitive: true, mode: required, description: The secret value. }
  data_crc32: { omit: true }
  disable_previous: { omit: true }
  ephemeral_properties: { mode: output }
  revision: { as: text }
  srn: { description: The version's Scaleway Resource Name. }
extra:
  secret_name: { lookup_only: true, description: "The secret's name, in place of `secret_id`." }
  project_id: { lookup_only: true, description: The project in which to look for the name. }
  organization_id: { lookup_only: true, description: The organization in which to look for the name. }
  revision: { lookup_only: true, description: "The number of the version, or `latest` (the default) or `latest_enabled`." }
