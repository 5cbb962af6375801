api: none
name: secret_manager_secret_version
query: hook
description: Reads one version of a secret, with its data.
uses: [secretmanager/SecretVersion]
extra:
  secret: { mode: required, sensitive: false, description: The id or the whole name of the secret., sample: ["${google_secret_manager_secret_version.secret}"] }
  project: { fallback: project, read: hook, mode: kept, description: The secret's project. }
  version: { read: hook, mode: kept, description: The version's number or alias. The default is `latest`. }
  fetch_secret_data: { type: bool, description: "`false` leaves the data out." }
  is_secret_data_base64: { type: bool, description: Gives the data in Base64. }
  id: { mode: output, read: hook, description: The same as `name`. }
  name: { mode: output, read: hook, description: The version's whole name. }
  secret_data: { mode: output, read: hook, sensitive: true, description: The data. }
  enabled: { type: bool, mode: output, read: hook, description: Whether the data can be read. }
  create_time: { mode: output, read: hook, description: When it was made. }
  destroy_time: { mode: output, read: hook, description: "When it was destroyed, if it was." }
