api: yandex.cloud.airflow.v1.ClusterService
name: airflow_cluster
iam: [binding]
hooks: spark_cluster
protected_by: deletion_protection
fields:
  admin_password: { mode: kept, sample: [First-password1, Second-password2] }
  code_sync: { mode: required }
  code_sync.s3.bucket: { mode: required }
  code_sync.git_sync.ssh_key: { sensitive: true, read: never }
  code_sync.git_sync.username_and_password.password: { read: never }
  config: { flatten: true }
  config.version_id: { omit: true }
  config.airflow: { omit: true }
  config.dependencies: { flatten: true }
  config.lockbox: { name: lockbox_secrets_backend, mode: owned }
  config.datacatalog: { mode: owned }
  config.triggerer: { mode: owned }
  config.dag_processor: { mode: owned }
  "*.enabled": { mode: required }
  "*.count": { mode: required }
  config.worker.min_count: { mode: required }
  config.worker.max_count: { mode: required }
