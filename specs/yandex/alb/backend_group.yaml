api: yandex.cloud.apploadbalancer.v1.BackendGroupService
fields:
  http: { flatten: true }
  http.backends: { name: http_backend, sample: [[{ name: web, target_group_ids: ["${yandex_alb_target_group}"] }]] }
  http.backends.storage_bucket: { flatten: true }
  http.backends.storage_bucket.bucket: { name: storage_bucket }
  grpc: { flatten: true }
  grpc.backends: { name: grpc_backend }
  stream: { flatten: true }
  stream.backends: { name: stream_backend }
  "*.backends.name": { mode: required }
  "*.backend_weight": { name: weight, default: 1 }
  "*.target_groups": { flatten: true }
  "*.use_http2": { name: http2 }
  "*.load_balancing_config.mode": { default: ROUND_ROBIN }
  "*.healthchecks.http": { name: http_healthcheck }
  "*.healthchecks.http.path": { mode: required, sample: [/ping, /health] }
  "*.healthchecks.grpc": { name: grpc_healthcheck }
  "*.healthchecks.stream": { name: stream_healthcheck }
  "*.send": { flatten: true }
  "*.send.text": { name: send }
  "*.receive": { flatten: true }
  "*.receive.text": { name: receive }
  # The hooks make one `session_affinity` of these, for every type of group.
  "*.connection": &affinity { by_hook: true }
  "*.header": *affinity
  "*.cookie": *affinity
extra:
  session_affinity: { type: block, read: hook, update: hook, description: Sends the requests of one session to one target., sample: [null, { connection: { source_ip: true } }, { header: { header_name: x-user } }, { cookie: { name: session } }] }
  session_affinity.connection: { type: block, excludes: [header, cookie], description: Tells sessions apart by their connections. }
  session_affinity.connection.source_ip: { type: bool, description: Whether the client's address marks a session. }
  session_affinity.header: { type: block, excludes: [cookie], description: Tells sessions apart by a header. Not for `stream_backend`. }
  session_affinity.header.header_name: { mode: required, description: The name of the header. }
  session_affinity.cookie: { type: block, description: Tells sessions apart by a cookie. Not for `stream_backend`. }
  session_affinity.cookie.name: { mode: required, description: The name of the cookie. }
  session_affinity.cookie.path: { description: The path of a cookie that the balancer issues. }
  session_affinity.cookie.ttl: { description: "Makes the balancer issue the cookie, for this long: `1h`, or `0s` for the browser's session.", sample: [null, 1h, 90s] }
