api: yandex.cloud.vpc.v1.SubnetService
fields:
  v4_cidr_blocks: { mode: required, sample: [[10.1.0.0/24], [10.1.0.0/24, 10.2.0.0/24]] }
  dhcp_options: { mode: owned }
