blocks: true
timeouts: { all: 5m }
