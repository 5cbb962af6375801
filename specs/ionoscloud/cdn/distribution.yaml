api: /distributions/{distributionId}
find_by: { domain: {} }
fields:
  domain: { sample: [example.com, www.example.com] }
  certificateId: { mode: owned, sample: [null, "${ionoscloud_certificate}"] }
  routingRules: { name: routing_rules }
  routingRules.prefix: { sample: [/api, /static] }
  routingRules.upstream.host: { sample: [origin.example.com] }
  routingRules.upstream.geoRestrictions: { mode: owned }
  routingRules.upstream.geoRestrictions.allowList: { mode: owned }
  routingRules.upstream.geoRestrictions.blockList: { mode: owned }
extra:
  public_endpoint_v4: { read: metadata.publicEndpointIpv4 }
  public_endpoint_v6: { read: metadata.publicEndpointIpv6 }
  resource_urn: { read: metadata.resourceURN }
