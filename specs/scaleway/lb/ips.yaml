api: /lb/v1/zones/{zone}/ips/{ip_id}
query: ListIPs
fields:
  ips.id: { locality: zone }
