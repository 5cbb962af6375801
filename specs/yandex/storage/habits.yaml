blocks: true
extra:
  access_key: { description: "The id of a static key for the S3 API, in place of the provider's.", sample: [null, first-key, second-key], sample_with: [secret_key] }
  secret_key: { description: That key's secret., sample: [null, first-secret, second-secret], sample_with: [access_key] }
