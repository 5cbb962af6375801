blocks: true
timeouts: { all: 5m }
uses: [yandex.cloud.iot.broker.v1.BrokerService, yandex.cloud.iot.devices.v1.DeviceService, yandex.cloud.iot.devices.v1.RegistryService]
fields:
  name: { mode: required }
  labels: { mode: owned }
  certificates: { omit: true }
  password: { omit: true }
  log_options.folder_id: { mode: kept }
extra:
  certificates:
    type: strings
    set: true
    read: hook
    update: hook
    same_but_for: [whitespace]
    description: The certificates with which it may connect, in PEM. The data source gives their fingerprints.
  passwords:
    type: strings
    set: true
    sensitive: true
    update: hook
    description: The passwords with which it may connect, each of 14 characters or more. A change sets them all anew.
    sample: [null, [First-password-1], [First-password-1, Second-password-2]]
