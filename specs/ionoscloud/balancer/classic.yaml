api: /cloudapi/v6/datacenters/{datacenterId}/loadbalancers/{loadbalancerId}
name: loadbalancer
uses:
  - DatacentersLoadbalancersBalancednicsGet
  - DatacentersLoadbalancersBalancednicsPost
  - DatacentersLoadbalancersBalancednicsDelete
fields:
  name: { mode: required }
  ip: { sample: [null, 10.7.0.20] }
extra:
  nic_ids:
    type: strings
    mode: required
    read: hook
    update: hook
    description: The NICs that share its traffic.
    sample: [[3f1c9a52-7b0e-4d68-9a41-5c2e8d7b6f10], [8a4d2e61-0c3b-4f97-b5d8-1e6f7a9c0b23]]
