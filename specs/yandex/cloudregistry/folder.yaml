api: yandex.cloud.cloudregistry.v1.ArtifactService
description: A folder of artifacts in a registry.
create: UpsertFolder
list: none
id_alias: artifact_id
iam: [member, binding]
fields:
  registry_id: { sample: ["${yandex_cloudregistry_registry}"] }
  # The reply's `path` says where the artifact lies, which need not be how it was asked for.
  path: { read: never, sample: [team/app, team/site] }
extra:
  with_history: { type: bool, description: Deletes the folder's history along with it. }
