api: /lb/v1/zones/{zone}/lbs/{lb_id}/private-networks
description: A load balancer's attachment to a private network.
get: none
list: ListLbPrivateNetworks
create: AttachPrivateNetwork
delete: DetachPrivateNetwork
id: [zone, lb_id, private_network_id]
wait: { on: status, pending: [pending], failed: [error] }
data_source: false
fields:
  ipam_ids: { name: ipam_ip_ids, locality: region, sample: [null, ["${scaleway_ipam_ip}"]] }
  lb: { omit: true }
  dhcp_config: { omit: true }
  static_config: { omit: true }
extra:
  project_id: { read: lb.project_id }
