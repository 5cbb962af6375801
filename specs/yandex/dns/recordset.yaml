api: yandex.cloud.dns.v1.DnsZoneService
description: The records of one name and type in a DNS zone.
get: GetRecordSet
list: none
create: hook
update: hook
delete: hook
id: [dns_zone_id, name, type]
id_separator: /
blocks: true
timeouts: { all: 5m }
data_source: false
fields:
  dns_zone_id: { name: zone_id, mode: required, sample: ["${yandex_dns_zone}"] }
  name: { description: "The domain name, either whole with a final dot or relative to the zone.", sample: [www, app] }
  type: { same_but_for: [case], sample: [A] }
  ttl: { mode: required, sample: [600, 60] }
  data: { mode: required, set: true, sample: [[192.0.2.1], [192.0.2.1, 192.0.2.2]] }
