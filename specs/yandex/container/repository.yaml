api: yandex.cloud.containerregistry.v1.RepositoryService
create: Upsert
id_alias: repository_id
iam: [binding]
timeouts: { syntax: single_block }
fields:
  name: { mode: required, sample: [registry/app, registry/site] }
extra:
  name: { lookup_only: true, description: "The repository's name, which begins with its registry's id, in place of `repository_id`." }
