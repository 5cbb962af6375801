api: yandex.cloud.smartwebsecurity.v1.waf.RuleSetDescriptorService
query: Get
extra:
  rule_set_descriptor_id: { read: id, description: The rule set's id. }
  rules.rule_set_descriptor_id: { read: id, description: The same as the rule's `id`. }
fields:
  name: { sample: [OWASP Core Ruleset] }
  version: { sample: [4.0.0] }
