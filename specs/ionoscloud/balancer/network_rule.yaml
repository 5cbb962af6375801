api: /cloudapi/v6/datacenters/{datacenterId}/networkloadbalancers/{networkLoadBalancerId}/forwardingrules/{forwardingRuleId}
name: networkloadbalancer_forwardingrule
fields:
  networkLoadBalancerId: { name: networkloadbalancer_id }
  targets: { set: true }
  targets.healthCheck: { mode: owned, sample: [null, { check: false, check_interval: 1000 }] }
  targets.healthCheck.check: { mode: owned }
  targets.healthCheck.checkInterval: { mode: owned }
  targets.healthCheck.maintenance: { mode: owned }
