api: /lb/v1/zones/{zone}/backends/{backend_id}
fields:
  lb_id: { read: lb.id }
  forward_port: { sample: [80, 8080] }
  forward_port_algorithm: { default: roundrobin }
  sticky_sessions: { default: none }
  sticky_sessions_cookie_name: { mode: owned }
  server_ip: { name: server_ips, read: pool, update: SetBackendServers, mode: owned, sample: [[10.0.0.1], [10.0.0.2, 10.0.0.3]] }
  on_marked_down_action: { values: { on_marked_down_action_none: none }, default: none }
  proxy_protocol:
    default: none
    values:
      proxy_protocol_none: none
      proxy_protocol_v1: v1
      proxy_protocol_v2: v2
      proxy_protocol_v2_ssl: v2_ssl
      proxy_protocol_v2_ssl_cn: v2_ssl_cn
  timeout_server: { as: milliseconds, default: 5m }
  timeout_connect: { as: milliseconds, default: 5s }
  timeout_tunnel: { as: milliseconds, default: 15m }
  timeout_queue: { as: duration, default: 0s, nullable: false }
  failover_host: { mode: owned }
  ssl_bridging: { default: false, nullable: false }
  ignore_ssl_server_verify: { default: false, nullable: false }
  redispatch_attempt_count: { mode: owned, nullable: false }
  max_connections: { mode: owned, nullable: false }
  max_retries: { default: 3 }
  health_check: { flatten: true, update: UpdateHealthCheck }
  health_check.port: { name: health_check_port, description: The port to check. It is `forward_port` at first if this is left out. }
  health_check.check_delay: { name: health_check_delay, as: milliseconds, default: 60s }
  health_check.check_timeout: { name: health_check_timeout, as: milliseconds, default: 30s }
  health_check.transient_check_delay: { name: health_check_transient_delay, as: duration, default: 0.5s }
  health_check.check_max_retries: { name: health_check_max_retries, default: 2 }
  health_check.check_send_proxy: { name: health_check_send_proxy, default: false }
  health_check.tcp_config: { name: health_check_tcp }
  health_check.http_config: { name: health_check_http }
  health_check.http_config.uri: { mode: required }
  health_check.http_config.method: { default: GET }
  health_check.http_config.code: { default: 200 }
  health_check.http_config.host_header: { mode: owned }
  health_check.https_config: { name: health_check_https }
  health_check.https_config.uri: { mode: required }
  health_check.https_config.method: { default: GET }
  health_check.https_config.code: { default: 200 }
  health_check.https_config.host_header: { mode: owned }
  health_check.https_config.sni: { mode: owned }
  health_check.mysql_config: { name: health_check_mysql }
  health_check.pgsql_config: { name: health_check_pgsql }
  health_check.ldap_config: { name: health_check_ldap }
  health_check.redis_config: { name: health_check_redis }
