api: /cloudapi/v6/datacenters/{datacenterId}
name: datacenter_nsg_selection
description: Chooses a data center's default security group.
create: DatacentersPatch
delete: reset
data_source: false
fields:
  type: { omit: true }
  datacenterId: { sample: ["${ionoscloud_datacenter}"] }
  defaultSecurityGroupId:
    name: nsg_id
    description: The id of the security group.
    mode: required
    sample: ["${ionoscloud_nsg}"]
  name: { omit: true }
  description: { omit: true }
  location: { omit: true }
  version: { omit: true }
  features: { omit: true }
  secAuthProtection: { omit: true }
  cpuArchitecture: { omit: true }
  gpuArchitecture: { omit: true }
  ipv6CidrBlock: { omit: true }
  createDefaultSecurityGroup: { omit: true }
