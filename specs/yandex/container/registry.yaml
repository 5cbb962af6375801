api: yandex.cloud.containerregistry.v1.RegistryService
id_alias: registry_id
iam: [binding]
timeouts: { syntax: single_block }
