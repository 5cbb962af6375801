api: yandex.cloud.smartwebsecurity.v1.waf.WafProfileService
id_alias: waf_profile_id
fields:
  rule_sets.ml_rule_set.rule_groups: { name: rule_groups }
