api: yandex.cloud.containerregistry.v1.RegistryService
description: All the addresses that may pull from a registry, or push to it.
get: ListIpPermission
list: none
create: hook
update: hook
delete: reset
id: [registry_id]
short_id: true
blocks: true
timeouts: { all: 5m, with_default: true }
fields:
  registry_id: { mode: required, sample: ["${yandex_container_registry}"] }
  permissions: { omit: true }
extra:
  pull: &addresses
    { type: strings, set: true, mode: owned, read: hook, update: hook, description: The CIDR blocks that may pull., sample: [[10.1.0.0/16], [10.2.0.0/16]] }
  push: { <<: *addresses, description: The CIDR blocks that may push. }
  registry_name: { lookup_only: true, description: "The name of a registry in the provider's folder, in place of `registry_id`." }
