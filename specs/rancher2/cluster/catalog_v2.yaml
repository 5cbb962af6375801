api: catalog.cattle.io/ClusterRepo
name: catalog_v2
conditions:
  - any_of: [Downloaded, OCIDownloaded]
fields:
  spec.insecureSkipTLSVerify: { name: insecure }
  spec.clientSecret: { flatten: true }
  spec.clientSecret.name: { name: secret_name }
  spec.clientSecret.namespace: { name: secret_namespace }
  spec.exponentialBackOffValues: { flatten: true }
  spec.exponentialBackOffValues.maxRetries: { name: exponential_backoff_max_retries }
  spec.exponentialBackOffValues.maxWait: { name: exponential_backoff_max_wait }
  spec.exponentialBackOffValues.minWait: { name: exponential_backoff_min_wait }
