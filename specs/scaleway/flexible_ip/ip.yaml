api: /flexible-ip/v1alpha1/zones/{zone}/fips/{fip_id}
name: flexible_ip
uses: [AttachFlexibleIp, DetachFlexibleIp]
denied_means_gone: true
wait: { on: status, pending: [updating, detaching], failed: [error] }
lookup_id: flexible_ip_id
find_by: { ip_address: {} }
fields:
  is_ipv6: { default: false, read: hook }
  server_id: { mode: owned, update: hook, locality: zone, sample: [null, example-server] }
  status: { follows: [server_id] }
