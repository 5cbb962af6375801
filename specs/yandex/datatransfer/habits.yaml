blocks: true
timeouts: { syntax: nested }
fields:
  description: { mode: kept }
