api: /zones/{zoneId}
fields:
  zoneName: { name: name, replace: always, sample: [example.com] }
extra:
  nameservers: { read: metadata.nameservers }
