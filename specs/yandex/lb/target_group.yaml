api: yandex.cloud.loadbalancer.v1.TargetGroupService
id_alias: target_group_id
timeouts: { all: 30m }
fields:
  targets: { set: true, mode: owned }
  targets.address: { sample: [10.1.0.10, 10.1.0.11] }
  targets.subnet_id: { sample: ["${yandex_vpc_subnet}"] }
