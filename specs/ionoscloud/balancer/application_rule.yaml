api: /cloudapi/v6/datacenters/{datacenterId}/applicationloadbalancers/{applicationLoadBalancerId}/forwardingrules/{forwardingRuleId}
name: application_loadbalancer_forwardingrule
fields:
  applicationLoadBalancerId: { name: application_loadbalancer_id }
  serverCertificates: { set: true, mode: owned, sample: [null, ["${ionoscloud_certificate}"]] }
  httpRules:
    name: http_rules
    mode: owned
    sample:
      - [{ name: home, type: REDIRECT, location: www.example.com, status_code: 301 }]
      - [{ name: closed, type: STATIC, response_message: Closed, conditions: [{ type: PATH, condition: EQUALS, value: /shop }] }]
  httpRules.targetGroup: { mode: owned }
  httpRules.dropQuery: { mode: owned }
  httpRules.location: { mode: owned }
  httpRules.responseMessage: { mode: owned }
  httpRules.conditions: { name: conditions, mode: owned }
  httpRules.conditions.condition: { mode: owned }
  httpRules.conditions.negate: { mode: owned }
  httpRules.conditions.key: { mode: owned }
  httpRules.conditions.value: { mode: owned }
