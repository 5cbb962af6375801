api: /cloudapi/v6/datacenters/{datacenterId}
name: datacenter
fields:
  type: { omit: true }
  name: { mode: required }
  location: { replace: always, sample: [de/fra] }
  secAuthProtection: { mode: owned }
  features: { set: true }
  version: { volatile: true }
  createDefaultSecurityGroup: { omit: true }
  defaultSecurityGroupId: { mode: output }
