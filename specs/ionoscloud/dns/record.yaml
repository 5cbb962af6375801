api: /zones/{zoneId}/records/{recordId}
fields:
  name: { replace: always }
extra:
  fqdn: { read: metadata.fqdn }
