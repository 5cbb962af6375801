api: /cloudapi/v6/backupunits/{backupunitId}
uses: [ContractsGet]
fields:
  name: { sample: [nightly, weekly] }
  email: { mode: required, sample: [ada@example.com, grace@example.com] }
  password: { mode: required }
extra:
  login: { mode: output, read: hook, description: The name with which backup agents sign in. }
