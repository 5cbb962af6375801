api: /cloudapi/v6/datacenters/{datacenterId}/lans/{lanId}
name: ipfailover
description: Lets the NICs of a LAN share an address, with one of them as its master.
create: DatacentersLansPatch
list: none
delete: hook
data_source: false
fields:
  type: { omit: true }
  lanId: { sample: ["${ionoscloud_lan}"] }
  name: { omit: true }
  ipFailover: { omit: true }
  ipv4CidrBlock: { omit: true }
  ipv6CidrBlock: { omit: true }
  pcc: { omit: true }
  public: { omit: true }
extra:
  ip: { description: The shared address., mode: required, read: hook, replace: always, sample: [203.0.113.10] }
  nicuuid:
    description: The id of the master NIC.
    mode: required
    read: hook
    update: hook
    sample: ["${ionoscloud_nic}", "${ionoscloud_server.primary_nic}"]
