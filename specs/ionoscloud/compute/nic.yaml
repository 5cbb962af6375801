api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}
name: nic
constants:
  DatacentersServersNicsFindById: { depth: 2 }
uses: ["/cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}/flowlogs/{flowlogId}"]
fields:
  type: { omit: true }
  name: { mode: owned }
  lan: { sample: ["${ionoscloud_lan}"] }
  mac: { replace: always, sample: [null, "02:01:5e:10:00:01"] }
  dhcp: { default: true }
  dhcpv6: { clear_with_null: true }
  ips: { set: true, follows: [lan], sample: [null, [203.0.113.10], [203.0.113.11, 203.0.113.12]] }
  ipv6Ips: { set: true, follows: [lan, ipv6_cidr_block], sample: [null, ["2001:db8:0:1:1::10"]] }
  ipv6CidrBlock: { clear_with_null: true, follows: [lan], sample: [null, "2001:db8:0:1:1::/80"] }
  firewallActive: { mode: owned }
  firewallType: { default: INGRESS }
  vnet: { omit: true }
  ids:
    name: security_groups_ids
    description: The ids of the security groups that apply to the NIC.
    set: true
    mode: owned
    read: entities.securitygroups.items.id
    update: DatacentersServersNicsSecuritygroupsPut
    sample: [null, ["${ionoscloud_nsg}"]]
  entities: { omit: false, flatten: true }
  entities.firewallrules: { omit: true }
  entities.securitygroups: { omit: true }
  entities.flowlogs: { flatten: true }
  entities.flowlogs.id: { omit: true }
  entities.flowlogs.type: { omit: true }
  entities.flowlogs.href: { omit: true }
  entities.flowlogs.offset: { omit: true }
  entities.flowlogs.limit: { omit: true }
  entities.flowlogs._links: { omit: true }
  entities.flowlogs.items:
    name: flowlog
    description: Logs the NIC's traffic to a bucket.
    mode: owned
    update: hook
  entities.flowlogs.items.properties: { flatten: true }
  entities.flowlogs.items.type: { omit: true }
  entities.flowlogs.items.href: { omit: true }
  entities.flowlogs.items.metadata: { omit: true }
