api: yandex.cloud.apploadbalancer.v1.VirtualHostService
id_separator: /
lock: http_router_id
fields:
  name: { mode: required }
  authority: { set: true }
  modify_request_headers: { name: modify_request_headers }
  modify_request_headers.name: { mode: required }
  modify_response_headers: { name: modify_response_headers }
  modify_response_headers.name: { mode: required }
  routes: { mode: owned }
  routes.http: { name: http_route }
  routes.http.match: { name: http_match }
  routes.http.match.http_method: { set: true, sample: [null, [GET], [GET, POST]] }
  routes.http.route: { name: http_route_action }
  routes.http.route.upgrade_types: { set: true }
  routes.http.redirect: { name: redirect_action }
  routes.http.redirect.response_code: { case: lower, default: moved_permanently }
  routes.http.direct_response: { name: direct_response_action }
  routes.http.direct_response.body: { flatten: true }
  routes.http.direct_response.body.text: { name: body }
  routes.grpc: { name: grpc_route }
  routes.grpc.match: { name: grpc_match }
  routes.grpc.route: { name: grpc_route_action }
  routes.grpc.status_response: { name: grpc_status_response_action }
  routes.grpc.status_response.status: { case: lower, default: ok }
  "*.auto_host_rewrite": &unwanted { nullable: false }
  "*.remove": *unwanted
  "*.per_second": *unwanted
  "*.per_minute": *unwanted
extra:
  virtual_host_id: { lookup_only: true, description: "The whole id, in place of `http_router_id` and `name`." }
