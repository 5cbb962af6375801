api: /cloudapi/v6/datacenters/{datacenterId}/applicationloadbalancers/{applicationLoadBalancerId}
name: application_loadbalancer
hooks: network
uses:
  - DatacentersNetworkloadbalancersFlowlogsGet
  - DatacentersNetworkloadbalancersFlowlogsPost
  - DatacentersNetworkloadbalancersFlowlogsPatch
  - DatacentersNetworkloadbalancersFlowlogsDelete
  - DatacentersApplicationloadbalancersFlowlogsGet
  - DatacentersApplicationloadbalancersFlowlogsPost
  - DatacentersApplicationloadbalancersFlowlogsPatch
  - DatacentersApplicationloadbalancersFlowlogsDelete
fields:
  ips: { set: true }
  lbPrivateIps: { set: true }
extra:
  flowlog: { type: block, read: hook, update: hook, description: Records its traffic in a bucket. }
  flowlog.id: { mode: output, follows: [action, direction, bucket], description: The flow log's id. }
  flowlog.name: { mode: required, description: The flow log's name. }
  flowlog.action: { mode: required, sample: [ALL, REJECTED], description: "The traffic to record: `ACCEPTED`, `REJECTED` or `ALL`." }
  flowlog.direction: { mode: required, sample: [INGRESS], description: "`INGRESS`, `EGRESS` or `BIDIRECTIONAL`." }
  flowlog.bucket: { mode: required, description: The name of an existing bucket. }
