blocks: true
timeouts: { all: 1m }
