timeouts: { all: 1h, update: 2h, syntax: single_block }
fields:
  status: { volatile: true }
