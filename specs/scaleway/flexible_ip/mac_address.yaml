api: /flexible-ip/v1alpha1/zones/{zone}/fips/{fip_id}
description: A virtual MAC address, through which a virtual machine on an Elastic Metal server uses a flexible IP.
create: hook
update: hook
delete: hook
data_source: false
list_resource: false
fields:
  # In the id, this place holds the MAC address's own.
  fip_id: { mode: output }
  organization_id: { omit: true }
  project_id: { omit: true }
  description: { omit: true }
  tags: { omit: true }
  ip_address: { omit: true }
  server_id: { omit: true }
  reverse: { omit: true }
  mac_address: { omit: true }
  status: { omit: true }
  created_at: { omit: true }
  updated_at: { omit: true }
extra:
  flexible_ip_id:
    mode: required
    read: hook
    update: hook
    locality: zone
    description: The IP that has it.
    sample: ["${scaleway_flexible_ip}"]
  flexible_ip_ids_to_duplicate:
    type: strings
    set: true
    read: hook
    update: hook
    locality: zone
    description: Other IPs of the same server, which get a copy.
    sample: []
  type: { mode: required, read: mac_address.mac_type, replace: always, sample: [kvm, xen] }
  address: { read: mac_address.mac_address }
  status: { read: mac_address.status, volatile: true }
  created_at: { read: mac_address.created_at }
  updated_at: { read: mac_address.updated_at, volatile: true }
