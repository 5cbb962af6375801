api: /instance/v1/zones/{zone}/servers/{server_id}/private_nics/{private_nic_id}
uses: [ipam.ListIPs]
wait: { on: state, pending: [syncing], failed: [syncing_error] }
find_by: { private_network_id: {} }
fields:
  private_network_id: { sample: ["${scaleway_vpc_private_network}"] }
  ipam_ip_ids: { locality: region, sample: [null, ["${scaleway_ipam_ip}"]] }
extra:
  ip_ids: { type: strings, locality: region, replace: always, excludes: [ipam_ip_ids], description: An older name for `ipam_ip_ids`., sample: [null, ["${scaleway_ipam_ip}"]] }
  private_ips: { type: blocks, mode: output, read: hook, description: Its addresses. }
  private_ips.id: { locality: region, description: The address's id in IPAM. }
  private_ips.address: { description: The address. }
