api: /lb/v1/zones/{zone}/backends/{backend_id}
query: ListBackends
fields:
  lb_id: { sample: ["${scaleway_lb}"] }
  backends.id: { locality: zone }
  backends.updated_at: { name: update_at }
  backends.lb: { omit: true }
  backends.pool: { name: server_ips }
  backends.on_marked_down_action: { values: { on_marked_down_action_none: none } }
  backends.proxy_protocol:
    values:
      proxy_protocol_none: none
      proxy_protocol_v1: v1
      proxy_protocol_v2: v2
      proxy_protocol_v2_ssl: v2_ssl
      proxy_protocol_v2_ssl_cn: v2_ssl_cn
  backends.timeout_server: { as: milliseconds }
  backends.timeout_connect: { as: milliseconds }
  backends.timeout_tunnel: { as: milliseconds }
  backends.health_check: { flatten: true }
  backends.health_check.port: { name: health_check_port }
  backends.health_check.check_delay: { name: health_check_delay, as: milliseconds }
  backends.health_check.check_timeout: { name: health_check_timeout, as: milliseconds }
  backends.health_check.check_max_retries: { name: health_check_max_retries }
  backends.health_check.tcp_config: { name: health_check_tcp }
  backends.health_check.http_config: { name: health_check_http }
  backends.health_check.https_config: { name: health_check_https }
extra:
  backends.lb_id: { read: lb.id }
