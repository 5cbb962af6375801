blocks: true
timeouts: { all: 5m }
owned: [labels, name]
fields:
  zone_id: { name: zone }
  status: { case: lower }
  kms_key_id: { read: kms_key.key_id }
