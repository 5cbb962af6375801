api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}/nics/{nicId}/firewallrules/{firewallruleId}
name: firewall
fields:
  nicId: { sample: ["${ionoscloud_nic}"] }
  name: { mode: owned }
  type: { default: INGRESS }
