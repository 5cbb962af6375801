api: /flexible-ip/v1alpha1/zones/{zone}/fips/{fip_id}
name: flexible_ips
query: ListFlexibleIPs
fields:
  flexible_ips: { name: ips }
  flexible_ips.id: { locality: zone }
