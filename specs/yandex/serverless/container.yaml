api: yandex.cloud.serverless.containers.v1.ContainerService
description: A container with its active revision. A change to the image or its settings deploys a new revision.
iam: [member, binding]
lookup_id: container_id
blocks: true
timeouts: { all: 5m }
constants:
  ListRevisions: { filter: "status='ACTIVE'" }
fields:
  name: { mode: required }
  labels: { mode: owned }
  memory: { <<: &revision { read_with: ListRevisions, update: DeployRevision }, read: revisions.0.resources.memory, update_field: resources.memory, mode: required, unit: MiB, description: "The memory of an instance, in MiB: a multiple of 128.", sample: [128, 256] }
  cores: { <<: *revision, read: revisions.0.resources.cores, update_field: resources.cores, default: 1 }
  core_fraction: { <<: *revision, read: revisions.0.resources.core_fraction, update_field: resources.core_fraction, sample: [null, 50, 20] }
  execution_timeout: { <<: *revision, read: revisions.0.execution_timeout }
  concurrency: { <<: *revision, read: revisions.0.concurrency }
  service_account_id: { <<: *revision, read: revisions.0.service_account_id }
  image: { <<: *revision, read: revisions.0.image, mode: required }
  image.image_url: { name: url, mode: required, sample: ["cr.yandex/registry/app:v1", "cr.yandex/registry/app:v2"] }
  image.image_digest: { omit: true }
  image.command: { flatten: true }
  image.command.command: { mode: owned }
  image.args: { flatten: true }
  image.args.args: { mode: owned }
  image.environment: { mode: owned }
  image.working_dir: { name: work_dir, mode: owned }
  runtime: { <<: *revision, read: revisions.0.runtime }
  runtime.http: { omit: true }
  runtime.task: { omit: true }
  connectivity: { <<: *revision, read: revisions.0.connectivity, mode: owned }
  connectivity.network_id: { mode: required }
  connectivity.subnet_ids: { omit: true }
  provision_policy: { <<: *revision, read: revisions.0.provision_policy, mode: owned }
  provision_policy.min_instances: { mode: required }
  scaling_policy: { <<: *revision, read: revisions.0.scaling_policy }
  secrets: { <<: *revision, read: revisions.0.secrets, name: secrets, mode: owned }
  secrets.id: { mode: required }
  secrets.version_id: { mode: required }
  secrets.key: { mode: required }
  secrets.environment_variable: { mode: required }
  log_options: { <<: *revision, read: revisions.0.log_options }
  log_options.folder_id: { mode: kept }
  metadata_options: { <<: *revision, read: revisions.0.metadata_options }
  "*.gce_http_endpoint": { as: number }
  "*.aws_v1_http_endpoint": { as: number }
  "*.aws_v2_http_endpoint": { as: number }
  mounts: { <<: *revision, read: revisions.0.mounts, name: mounts, key: mount_point_path }
  "*.mount_point_path": { mode: required, sample: [/data, /scratch] }
  mounts.mode: { mode: kept, values: { READ_ONLY: ro, READ_WRITE: rw } }
  mounts.object_storage: { mode: owned }
  mounts.object_storage.bucket_id: { name: bucket, mode: required }
  mounts.ephemeral_disk: { mode: owned }
  mounts.ephemeral_disk.size: { name: size_gb, unit: GiB, mode: required, sample: [1, 2] }
  mounts.ephemeral_disk.block_size: { name: block_size_kb, unit: KiB, mode: kept, sample: [null, 4, 8] }
  storage_mounts: { update: DeployRevision, name: storage_mounts, mode: owned }
  storage_mounts.bucket_id: { name: bucket, mode: required }
  storage_mounts.mount_point_path: { sample: [/older, /oldest] }
  async_invocation_config: { <<: *revision, read: revisions.0.async_invocation_config, name: async_invocation, mode: owned }
extra:
  runtime.type: { mode: required, read: hook, description: "`http` for a server, or `task` for a command that runs once for each call.", sample: [task, http] }
  image.digest:
    read: image_digest
    mode: kept
    follows: [url]
    description: The digest that `url` led to. Set the new one when its tag moves, to deploy a revision.
    sample: []
  revision_id:
    read_with: ListRevisions
    read: revisions.0.id
    description: The id of the active revision.
    follows: [
      memory, cores, core_fraction, execution_timeout, concurrency, service_account_id, image, runtime, connectivity,
      provision_policy, scaling_policy, secrets, log_options, metadata_options, mounts, storage_mounts, async_invocation,
    ]
