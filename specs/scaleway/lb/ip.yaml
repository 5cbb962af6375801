api: /lb/v1/zones/{zone}/ips/{ip_id}
find_by: { ip_address: {} }
fields:
  is_ipv6: { default: false, read: hook }
  lb_id: { mode: output }
  reverse: { sample: [null, a.example.com, b.example.com] }
