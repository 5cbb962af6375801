api: yandex.cloud.cdn.v1.OriginGroupService
short_id: true
lookup_id: origin_group_id
timeouts: { all: 2m }
fields:
  name: { mode: required, update_field: group_name }
  use_next: { default: true }
  origins: { mode: required, set: true }
  origins.source: { mode: required, sample: [one.example.com, two.example.com] }
  origins.enabled: { default: true }
  origins.backup: { default: false }
  origins.origin_group_id: { as: text }
  origins.id: { omit: true }
  origins.provider_type: { omit: true }
  resources_metadata: { omit: true }
