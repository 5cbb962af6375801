api: /domain/v2beta1/dns-zones/{dns_zone}/records
description: A DNS record. A zone that does not exist yet is made with its first record, and outlives it.
get: none
list: ListDnsZoneRecords
create: hook
update: hook
delete: hook
id: [dns_zone, id]
lookup_id: record_id
uses: [UpdateDnsZoneRecords, ListDnsZones]
fields:
  dns_zone: { sample: ["${scaleway_domain_zone}"] }
  name: { mode: kept, nullable: true, sample: [www], description: "Its name within the zone, or its whole name. It is empty or `@` for the zone itself." }
  type: { mode: required, replace: always, sample: [A] }
  data: { mode: required, sample: [192.0.2.1, 192.0.2.2] }
  ttl: { default: 3600 }
  priority: { follows: [data] }
  comment: { mode: owned }
  geo_ip_config: { name: geo_ip, mode: owned, sample: [null, { matches: [{ countries: [FR], data: 192.0.2.3 }] }] }
  geo_ip_config.default: { mode: output, volatile: true }
  geo_ip_config.matches: { name: matches, mode: required }
  geo_ip_config.matches.data: { mode: required }
  geo_ip_config.matches.countries: { mode: owned }
  geo_ip_config.matches.continents: { mode: owned }
  http_service_config: { name: http_service, mode: owned }
  http_service_config.ips: { mode: required }
  http_service_config.must_contain: { mode: required }
  http_service_config.url: { mode: required }
  http_service_config.strategy: { mode: required }
  weighted_config: { flatten: true }
  weighted_config.weighted_ips: { name: weighted, mode: owned }
  weighted_config.weighted_ips.ip: { mode: required }
  weighted_config.weighted_ips.weight: { mode: required }
  view_config: { flatten: true }
  view_config.views: { mode: owned }
  view_config.views.subnet: { mode: required }
  view_config.views.data: { mode: required }
extra:
  fqdn: { mode: output, read: hook, description: Its whole name. }
  root_zone: { type: bool, mode: output, read: hook, description: Whether its zone is the domain's own. }
  project_id: { read: hook, replace: always, sample: [null, "${scaleway_domain_zone.project_id}"], description: The project that its zone must be in. }
  type: { lookup_only: true, description: Finds it by its type. }
  data: { lookup_only: true, description: Finds it by its data. }
