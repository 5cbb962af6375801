api: /cloudapi/v6/datacenters/{datacenterId}/securitygroups/{securityGroupId}/rules/{ruleId}
name: nsg_firewallrule
data_source: false
fields:
  securityGroupId: { name: nsg_id, sample: ["${ionoscloud_nsg}"] }
  name: { mode: owned }
  type: { default: INGRESS }
