api: yandex.cloud.dns.v1.DnsInboundEndpointService
id_alias: dns_inbound_endpoint_id
iam: [binding]
