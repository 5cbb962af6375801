api: yandex.cloud.apploadbalancer.v1.TargetGroupService
fields:
  targets.ip_address: { mode: required, sample: [10.1.0.10, 10.1.0.11] }
  targets.subnet_id: { excludes: [private_ipv4_address, external_address] }
  targets.private_ipv4_address: { excludes: [external_address] }
  targets.locality: { omit: true }
