api: /ipam/v1/regions/{region}/ips/{ip_id}
description: The reverse DNS name of one address of an IPAM IP.
create: UpdateIp
update: hook
delete: reset
list: none
data_source: false
fields:
  ip_id: { name: ipam_ip_id, sample: ["${scaleway_ipam_ip}"] }
  reverses: { omit: true }
  tags: { omit: true }
  address: { omit: true }
  srn: { omit: true }
  project_id: { omit: true }
  is_ipv6: { omit: true }
  source: { omit: true }
  resource: { omit: true }
  zone: { omit: true }
  created_at: { omit: true }
  updated_at: { omit: true }
extra:
  hostname: { mode: required, read: hook, update: hook, sample: [a.example.com, b.example.com], description: The name that the address resolves to. }
  address: { mode: required, read: hook, update: hook, sample: ["${scaleway_ipam_ip.address}"], description: The address to name. }
