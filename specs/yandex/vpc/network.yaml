api: yandex.cloud.vpc.v1.NetworkService
timeouts: { all: 1m }
extra:
  subnet_ids: { type: strings, mode: output, read: hook, description: The ids of the network's subnets. }
