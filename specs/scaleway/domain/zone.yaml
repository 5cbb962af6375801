api: /domain/v2beta1/dns-zones/{dns_zone}
description: A DNS zone. Its id is its whole name.
get: none
id: [subdomain]
delete: hook
wait: { on: status, pending: [pending], failed: [error] }
list_resource: false
fields:
  domain: { replace: always, sample: [example.com] }
  subdomain: { mode: required, update_field: new_dns_zone, sample: [shop, store] }
  project_id: { replace: always }
  status: { volatile: true }
  dns_zone: { mode: output }
extra:
  domain: { lookup_only: true, description: The domain that it is in. }
