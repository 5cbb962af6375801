api: yandex.cloud.serverless.functions.v1.FunctionService
name: function
description: A function with its latest version. A change to the code or its settings publishes a new version.
iam: [member, binding]
blocks: true
timeouts: { all: 10m }
constants:
  GetVersionByTag: { tag: $latest }
fields:
  name: { mode: required }
  labels: { mode: owned }
  runtime: { <<: &version { read_with: GetVersionByTag, update: CreateVersion }, mode: required, sample: [python312, nodejs22] }
  entrypoint: { <<: *version, mode: required, sample: [index.handler, main.handler] }
  memory: { <<: *version, mode: required, read: resources.memory, update_field: resources.memory, unit: MiB, sample: [128, 256] }
  execution_timeout: { <<: *version, as: text, description: "The most that one call may take, in seconds.", sample: [null, "10", "30"] }
  service_account_id: { <<: *version }
  environment: { <<: *version, mode: owned, sample: [null, { MODE: test }, { MODE: live }] }
  tag: { <<: *version, name: tags, read: tags, set: true }
  concurrency: { <<: *version }
  tmpfs_size: { <<: *version, unit: MiB, sample: [null, 1024, 2048] }
  connectivity: { <<: *version, mode: owned }
  connectivity.network_id: { mode: required }
  connectivity.subnet_id: { omit: true }
  secrets: { <<: *version, name: secrets, mode: owned }
  secrets.id: { mode: required }
  secrets.version_id: { mode: required }
  secrets.key: { mode: required }
  secrets.environment_variable: { mode: required }
  log_options: { <<: *version }
  log_options.folder_id: { mode: kept }
  metadata_options: { <<: *version }
  metadata_options.gce_http_endpoint: { as: number }
  metadata_options.aws_v1_http_endpoint: { as: number }
  metadata_options.aws_v2_http_endpoint: { as: number }
  mounts: { <<: *version, name: mounts, key: name }
  mounts.name: { mode: required }
  mounts.mode: { mode: kept, values: { READ_ONLY: ro, READ_WRITE: rw } }
  mounts.object_storage: { mode: owned }
  mounts.ephemeral_disk: { mode: owned }
  mounts.object_storage.bucket_id: { name: bucket, mode: required }
  mounts.ephemeral_disk.size: { name: size_gb, unit: GiB, mode: required, sample: [1, 2] }
  mounts.ephemeral_disk.block_size: { name: block_size_kb, unit: KiB, mode: kept, sample: [null, 4, 8] }
  storage_mounts: { update: CreateVersion, name: storage_mounts, mode: owned }
  storage_mounts.bucket_id: { name: bucket, mode: required }
  storage_mounts.mount_point_name: { mode: required }
  async_invocation_config: { <<: *version, name: async_invocation, mode: owned }
  async_invocation_config.success_target: { flatten: true }
  async_invocation_config.success_target.empty_target: { omit: true }
  async_invocation_config.success_target.ymq_target: { name: ymq_success_target }
  async_invocation_config.success_target.ymq_target.queue_arn: { name: arn, mode: required }
  async_invocation_config.success_target.ymq_target.service_account_id: { mode: required }
  async_invocation_config.failure_target: { flatten: true }
  async_invocation_config.failure_target.empty_target: { omit: true }
  async_invocation_config.failure_target.ymq_target: { name: ymq_failure_target }
  async_invocation_config.failure_target.ymq_target.queue_arn: { name: arn, mode: required }
  async_invocation_config.failure_target.ymq_target.service_account_id: { mode: required }
  package: { update: CreateVersion, mode: owned, sample: [{ bucket_name: code, object_name: function.zip }] }
  package.bucket_name: { mode: required }
  package.object_name: { mode: required }
  package.sha256: { name: sha_256 }
extra:
  content: { type: block, update: hook, excludes: [package], description: "The code as a local file, in place of `package`.", sample: [] }
  content.zip_filename: { mode: required, description: The path of a ZIP archive of at most 3.5 MiB. }
  user_hash:
    mode: required
    update: hook
    description: Any text, such as a hash of the code. A change publishes a new version.
    sample: [v1, v2]
  version:
    read_with: GetVersionByTag
    read: id
    description: The id of the latest version.
    follows: &published [
      runtime, entrypoint, memory, execution_timeout, service_account_id, environment, tags, concurrency, tmpfs_size,
      connectivity, secrets, log_options, metadata_options, mounts, storage_mounts, async_invocation, package, content, user_hash,
    ]
  image_size: { read_with: GetVersionByTag, follows: *published }
