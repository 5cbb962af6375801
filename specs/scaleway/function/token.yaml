api: /functions/v1beta1/regions/{region}/tokens/{token_id}
data_source: false
fields:
  namespace_id: { sample: [] }
  expires_at: { sample: [null, "2099-01-01T00:00:00Z"] }
  public_key: { omit: true }
