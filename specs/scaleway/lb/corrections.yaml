- reason: Recorded requests send none.
  messages: [lb.CreateBackendRequest, lb.SetBackendServersRequest]
  field: server_ip
  required: false
- reason: Recorded traffic leaves it out unless it is set.
  messages: [lb.CreateBackendRequest, lb.UpdateBackendRequest, lb.Backend]
  field: send_proxy_v2
  nullable: true
- { reason: "It may be empty, which the server cannot tell from absent.", message: lb.UpdateLbRequest, field: description, required: false }
- reason: They are messages with no fields, not free-form objects.
  messages: [lb.CreateBackendRequest.health_check, lb.UpdateHealthCheckRequest, lb.HealthCheck, lb.Backend.health_check]
  fields: [tcp_config, ldap_config, redis_config]
  type: block
