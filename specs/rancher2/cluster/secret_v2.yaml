api: core/Secret
name: secret_v2
hooks: catalog_v2
fields:
  namespace: { default: default }
  data: { mode: owned, as: plain_text, sensitive: true }
