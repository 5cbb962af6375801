api: yandex.cloud.cloudregistry.v1.RegistryService
id_alias: registry_id
iam: [member, binding]
