- reason: Newer replies have the Scaleway Resource Name.
  messages: [secret.Secret, secret.SecretVersion]
  field: srn
  add: true
