api: yandex.cloud.vpc.v1.AddressService
timeouts: { all: 30s }
fields:
  reserved: { mode: output }
  external_ipv4_address: { sample: [{ zone_id: ru-central1-a }] }
  external_ipv4_address.requirements: { flatten: true }
  internal_ipv4_address.subnet_id: { mode: required }
  dns_records: { mode: owned }
  dns_records.dns_zone_id: { mode: required }
  dns_records.fqdn: { mode: required, sample: [www.example.com., app.example.com.] }
  dns_records.ttl: { mode: kept }
