api: yandex.cloud.cdn.v1.ResourceRulesService
official: false
blocks: false
fields:
  resource_id: { sample: ["${yandex_cdn_resource}"] }
  rule_pattern: { sample: [^/images/, ^/videos/] }
  options.secure_key.key: { sensitive: true }
