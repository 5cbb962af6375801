api: yandex.cloud.smartwebsecurity.v1.load_balancer.LoadBalancerService
official: false
blocks: false
fields:
  name: { mode: required }
  service_account_id: { mode: required }
  domains: { name: domains, mode: owned, key: server_name }
  "*.targets": { name: targets }
  "*.discard_rules": { name: discard_rules }
  "*.modify_request_headers": { name: modify_request_headers }
  "*.modify_response_headers": { name: modify_response_headers }
