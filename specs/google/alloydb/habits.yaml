timeouts: { all: 120m }
fields:
  reconciling: { volatile: true }
  state: { volatile: true }
