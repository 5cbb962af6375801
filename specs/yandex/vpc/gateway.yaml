api: yandex.cloud.vpc.v1.GatewayService
timeouts: { all: 1m }
fields:
  shared_egress_gateway: { sample: [{}] }
