api: /lb/v1/zones/{zone}/lbs/{lb_id}
name: lb
wait: { on: status, pending: [pending, migrating, to_create, creating, to_delete, deleting], failed: [error] }
constants: { DeleteLb: { release_ip: false } }
uses: [CreateIp, UpdateIp, ReleaseIp, ListLbPrivateNetworks, ipam.ListIPs]
fields:
  type: { mode: required, update: hook, sample: [LB-S, LB-GP-M] }
  ssl_compatibility_level: { default: ssl_compatibility_level_intermediate }
  ip_id: { read: ip.0.id, replace: always, sample: [null, "${scaleway_lb_ip}"] }
  ip_ids: { read: ip.id, update: hook, follows: [assign_flexible_ipv6], sample: [null, ["${scaleway_lb_ip}"]] }
  assign_flexible_ip: { replace: always }
  assign_flexible_ipv6: { update: hook, resets: false, nullable: false }
  instances: { omit: true }
  subscriber: { omit: true }
  backend_count: { omit: true }
  frontend_count: { omit: true }
  private_network_count: { omit: true }
  route_count: { omit: true }
extra:
  ip_address: { mode: output, read: hook, follows: [ip_ids], description: Its public IPv4 address. }
  ipv6_address: { mode: output, read: hook, follows: [ip_ids, assign_flexible_ipv6], description: Its public IPv6 address. }
  assigned_ip_ids:
    type: strings
    mode: output
    read: hook
    follows: [assign_flexible_ipv6]
    description: The IPs that were made for it, and not given in `ip_id` or `ip_ids`. An import finds none.
  release_ip:
    type: bool
    nullable: true
    sample: [null, true]
    description: Set it to `false` to keep the IPs of `assigned_ip_ids` when the load balancer is deleted.
  external_private_networks:
    type: bool
    default: false
    description: Leaves its private networks to `scaleway_lb_private_network` resources.
  private_network:
    type: blocks
    set: true
    key: private_network_id
    mode: kept
    read: hook
    update: hook
    sample: [null, [{ private_network_id: "${scaleway_vpc_private_network}" }]]
    description: A private network to attach it to.
  private_network.private_network_id: { mode: required, description: The private network's id. }
  private_network.ipam_ids: { type: strings, mode: kept, locality: region, sample: [null, ["${scaleway_ipam_ip}"]], description: The booked IP that it takes there. The server books one if this is left out. }
  private_network.status: { mode: output, description: The attachment's status. }
  private_network.zone: { mode: output, description: The load balancer's zone. }
  private_network.dhcp_config: { type: bool, mode: output, description: Whether its address there comes from DHCP. }
  private_network.static_config: { type: strings, mode: output, description: The static addresses of an older attachment. }
  private_ips: { type: blocks, mode: output, read: hook, follows: [private_network], description: Its addresses in its private networks. }
  private_ips.id: { locality: region, description: The IP's id in IPAM. }
  private_ips.address: { description: The address. }
