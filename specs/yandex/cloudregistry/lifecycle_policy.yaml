api: yandex.cloud.cloudregistry.v1.LifecyclePolicyService
id_alias: policy_id
fields:
  registry_id: { sample: ["${yandex_cloudregistry_registry}"] }
  rules: { name: rules, any_order: true }
