blocks: true
timeouts: { all: 3m }
fields:
  zone_id: { name: zone }
