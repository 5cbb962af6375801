api: /zones/{zoneId}/records/{recordId}
fields:
  name: { replace: always, sample: [www, shop] }
  type: { sample: [A] }
  content: { sample: [203.0.113.10, 203.0.113.11] }
extra:
  fqdn: { read: metadata.fqdn }
