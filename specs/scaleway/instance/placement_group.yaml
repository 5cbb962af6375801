api: /instance/v1/zones/{zone}/placement_groups/{placement_group_id}
fields:
  policy_mode: { default: optional }
  policy_type: { default: max_availability }
