api: yandex.cloud.serverless.functions.v1.FunctionService
name: function_scaling_policy
description: All the scaling policies of a function, one for each tag.
get: ListScalingPolicies
list: none
create: hook
update: hook
delete: reset
id: [function_id]
lookup_id: function_id
blocks: true
timeouts: { all: 10m }
fields:
  function_id: { mode: required, sample: ["${yandex_function}"] }
  scaling_policies:
    name: policy
    set: true
    mode: owned
    sample:
      - [{ tag: $latest, zone_instances_limit: 3 }]
      - [{ tag: live, zone_instances_limit: 4, zone_requests_limit: 100 }]
  scaling_policies.tag: { mode: required }
  scaling_policies.provisioned_instances_count: { omit: true }
  scaling_policies.function_id: { omit: true }
  scaling_policies.created_at: { omit: true }
  scaling_policies.modified_at: { omit: true }
