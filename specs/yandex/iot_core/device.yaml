api: yandex.cloud.iot.devices.v1.DeviceService
lookup_id: device_id
hooks: registry
fields:
  registry_id: { sample: ["${yandex_iot_core_registry}"] }
  topic_aliases: { name: aliases, mode: owned }
  monitoring_data: { omit: true }
  password_ids: { read_with: ListPasswords, read: passwords.id, set: true, lookup_only: true, description: The ids of its passwords. }
