api: yandex.cloud.containerregistry.v1.LifecyclePolicyService
blocks: true
timeouts: { all: 5m, with_default: true }
fields:
  repository_id: { sample: ["${yandex_container_repository}"] }
  description: { mode: kept }
  status: { case: lower }
  rules: { mode: owned, any_order: true }
  rules.expire_period: { sample: [48h, 720h] }
  rules.tag_regexp: { sample: [".*", "test-.*"] }
