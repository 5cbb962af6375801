api: /lb/v1/zones/{zone}/lbs/{lb_id}
name: lbs
query: ListLbs
fields:
  lbs.id: { locality: zone }
  lbs.ip: { name: ips }
  lbs.subscriber: { omit: true }
