api: secretmanager/SecretVersion
create: AddSecretVersion
delete: DestroySecretVersion
data_source: false
uses: [DisableSecretVersion]
wait: { on: state, pending: [], gone: [DESTROYED] }
fields:
  secretId: { name: secret }
  payload: { flatten: true }
  payload.data: { name: secret_data, as: plain_text, sensitive: true, mode: required }
  payload.dataCrc32c: { omit: true }
  state: { follows: [enabled] }
extra:
  enabled:
    type: bool
    default: true
    switch: { on: EnableSecretVersion, off: DisableSecretVersion, when: [state, ENABLED] }
    description: Whether the data can be read.
  is_secret_data_base64: { type: bool, replace: always, description: Whether `secret_data` is in Base64 already., sample: [null, false] }
  version: { mode: output, read: hook, description: The version's number. }
  deletion_policy: { description: "`DELETE`, the default, destroys the version, and `DISABLE` disables it. `PREVENT` refuses, and with `ABANDON` it only leaves the state.", sample: [null, DELETE] }
