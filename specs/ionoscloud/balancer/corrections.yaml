- reason: A condition on the source address must have no matching rule, as the field's description says.
  message: cloud.ApplicationLoadBalancerHttpRuleCondition
  field: condition
  required: false

- reason: A NIC is attached by its id alone.
  message: cloud.DatacentersLoadbalancersBalancednicsPostRequest
  field: id
  output_only: false
- reason: A NIC is attached by its id alone.
  message: cloud.DatacentersLoadbalancersBalancednicsPostRequest
  field: properties
  required: false
