owned: [labels]
timeouts: { syntax: nested }
fields:
  name: { mode: required }
  description: { mode: kept }
  created_by_id: { name: created_by }
