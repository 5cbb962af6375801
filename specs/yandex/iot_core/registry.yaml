api: yandex.cloud.iot.devices.v1.RegistryService
lookup_id: registry_id
fields:
  password_ids: { read_with: ListPasswords, read: passwords.id, set: true, lookup_only: true, description: The ids of its passwords. }
