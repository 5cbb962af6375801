api: /instance/v1/zones/{zone}/ips/{ip}
description: The name that a flexible IP's address resolves back to.
create: UpdateIp
delete: reset
denied_means_gone: true
data_source: false
fields:
  ip: { name: ip_id, locality: zone, description: The IP's id or address., sample: ["${scaleway_instance_ip}"] }
  reverse:
    mode: required
    clear_with_null: true
    description: The name, which must itself resolve to the address.
    sample: [www.example.com, shop.example.com]
  type: { omit: true }
  tags: { omit: true }
  server: { omit: true }
  observed_server: { omit: true }
  state: { omit: true }
