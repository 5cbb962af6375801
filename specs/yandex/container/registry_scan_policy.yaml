api: yandex.cloud.containerregistry.v1.ScanPolicyService
official: false
blocks: false
fields:
  registry_id: { sample: ["${yandex_container_registry}"] }
  rules.schedule_rules: { name: schedule_rules, mode: owned }
  rules.schedule_rules.rescan_period: { sample: [24h, 168h] }
