wait:
  on: metadata.state
  pending: [BUSY, UPGRADING, DESTROYING]
  failed: [FAILED]
