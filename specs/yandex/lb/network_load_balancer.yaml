api: yandex.cloud.loadbalancer.v1.NetworkLoadBalancerService
fields:
  name: { mode: owned }
  labels: { mode: owned }
  type: { case: lower, default: external, sample: [null, internal] }
  status: { case: lower, volatile: true }
  session_affinity: { omit: true }

  listeners: { set: true, mode: owned, key: name }
  listeners.port: { mode: required, sample: [80, 8080] }
  listeners.protocol: { case: lower, default: tcp }
  listeners.target_port: { mode: kept, follows: [port] }
  listeners.address: { omit: true }
  listeners.ip_version: { omit: true }
  listeners.subnet_id: { omit: true }
  listeners.external_address: { name: external_address_spec, set: true, read: hook, sample: [{}] }
  listeners.external_address.address: { mode: kept, follows: [ip_version], sample: [null, 198.18.200.1, 198.18.200.2] }
  listeners.external_address.ip_version: { case: lower, default: ipv4 }
  listeners.internal_address: { name: internal_address_spec, set: true, read: hook }
  listeners.internal_address.address: { mode: kept, follows: [subnet_id, ip_version], sample: [null, 10.1.0.20, 10.1.0.21] }
  listeners.internal_address.ip_version: { case: lower, default: ipv4 }
  listeners.internal_address.subnet_id: { mode: required }

  attached_target_groups: { set: true, mode: owned, key: target_group_id }
  attached_target_groups.health_checks: { name: healthcheck, mode: required }
  attached_target_groups.health_checks.interval: { as: seconds, default: 2, sample: [null, 5, 10] }
  attached_target_groups.health_checks.timeout: { as: seconds, default: 1 }
  attached_target_groups.health_checks.healthy_threshold: { default: 2 }
  attached_target_groups.health_checks.unhealthy_threshold: { default: 2 }
  attached_target_groups.health_checks.tcp_options: { sample: [{ port: 80 }, { port: 8080 }] }
  attached_target_groups.health_checks.tcp_options.port: { mode: required }
  attached_target_groups.health_checks.http_options.port: { mode: required }
  attached_target_groups.health_checks.http_options.path: { sample: [null, /ping, /health] }
