timeouts: { syntax: single_block }
fields:
  description: { mode: kept }
  status: { default: ACTIVE, sample: [null, INACTIVE] }
