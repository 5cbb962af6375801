api: yandex.cloud.airflow.v1.ClusterService
name: airflow_cluster
iam: [binding]
protected_by: deletion_protection
fields:
  config.webserver: { whole: true }
  config.scheduler: { whole: true }
  config.worker: { whole: true }
  admin_password: { mode: kept, sample: [First-password1, Second-password2] }
  code_sync: { mode: required, whole: true }
  code_sync.s3.bucket: { mode: required }
  code_sync.git_sync.ssh_key: { sensitive: true, read: never }
  code_sync.git_sync.username_and_password.password: { read: never }
  config: { flatten: true }
  config.version_id: { omit: true }
  config.airflow: { by_hook: true }
  config.dependencies: { flatten: true }
  config.lockbox: { name: lockbox_secrets_backend, mode: owned, whole: true }
  config.datacatalog: { mode: owned, whole: true }
  config.triggerer: { mode: owned, whole: true }
  config.dag_processor: { mode: owned, whole: true }
  "*.enabled": { mode: required }
  "*.count": { mode: required }
  config.worker.min_count: { mode: required }
  config.worker.max_count: { mode: required }
extra:
  airflow_config:
    type: maps
    description: Airflow's options, by section and by name.
    read: hook
    update: hook
    sample: [null, { core: { parallelism: "8" } }, { core: { parallelism: "16" }, api: { maximum_page_limit: "50" } }]
