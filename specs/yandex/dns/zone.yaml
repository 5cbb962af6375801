api: yandex.cloud.dns.v1.DnsZoneService
iam: [binding]
blocks: true
timeouts: { all: 5m }
fields:
  labels: { mode: owned }
  deletion_protection: { mode: owned }
  private_visibility: { flatten: true }
  private_visibility.network_ids: { name: private_networks, set: true }
  public_visibility: { presence: public }
