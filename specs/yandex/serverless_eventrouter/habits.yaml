blocks: true
timeouts: { all: 10m }
