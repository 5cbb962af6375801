api: /cloudapi/v6/datacenters/{datacenterId}
name: datacenter
fields:
  name: { mode: required }
  location: { replace: always, sample: [de/fra] }
  secAuthProtection: { mode: owned }
  features: { set: true }
  version: { volatile: true }
  createDefaultSecurityGroup: { omit: true }
  defaultSecurityGroupId: { mode: output }
