api: /containers/v1/regions/{region}/containers/{container_id}
name: container
# An image that fails to start leaves a container that an update can mend.
wait: { on: status, pending: [creating, updating, upgrading, locking, deleting], doubtful: [error], message: error_message }
fields:
  namespace_id: { sample: ["${scaleway_container_namespace}"] }
  image: { mode: kept, follows: [registry_image], sample: ["nginx:1.28", "nginx:1.29"] }
  min_scale: { default: 0, sample: [null, 1] }
  max_scale: { default: 5, sample: [null, 10] }
  memory_limit_bytes: { resets: false, follows: [memory_limit], sample: [null, 1024000000] }
  local_storage_limit_bytes: { resets: false, follows: [local_storage_limit], sample: [null, 2000000000] }
  mvcpu_limit: { name: cpu_limit, resets: false, sample: [null, 560] }
  timeout: { as: seconds, default: 300, sample: [null, 60] }
  privacy: { default: public }
  protocol: { default: http1 }
  port: { default: 8080, sample: [null, 80] }
  sandbox: { resets: false }
  https_connections_only: { update_field: https_connection_only, follows: [http_option] }
  command: { mode: owned }
  args: { mode: owned }
  private_network_id: { mode: owned }
  scaling_option: { resets: false, sample: [null, { concurrent_requests_threshold: 10 }] }
  liveness_probe:
    resets: false
    follows: [health_check]
    sample: &probes [null, { failure_threshold: 3, interval: 15s, timeout: 2s, http: { path: /health } }]
  liveness_probe.interval: &duration { as: duration }
  liveness_probe.timeout: *duration
  liveness_probe.tcp: { presence: tcp }
  startup_probe: { resets: false, sample: *probes }
  startup_probe.interval: *duration
  startup_probe.timeout: *duration
  startup_probe.tcp: { presence: tcp }
  status: { volatile: true }
  error_message: { volatile: true }
extra:
  registry_image:
    mode: kept
    read: hook
    update: hook
    follows: [image]
    sample: []
    description: The older name of `image`.
  memory_limit:
    type: integer
    mode: kept
    read: hook
    update: hook
    resets: false
    follows: [memory_limit_bytes]
    sample: [null, 512]
    description: "`memory_limit_bytes` in MB."
  local_storage_limit:
    type: integer
    mode: kept
    read: hook
    update: hook
    resets: false
    follows: [local_storage_limit_bytes]
    sample: [null, 500]
    description: "`local_storage_limit_bytes` in MB."
  http_option:
    mode: kept
    read: hook
    update: hook
    follows: [https_connections_only]
    sample: [null, redirected]
    description: The older form of `https_connections_only`, with `redirected` for true and `enabled` for false.
  health_check:
    type: block
    mode: kept
    read: hook
    update: hook
    resets: false
    follows: [liveness_probe]
    sample: [null, { failure_threshold: 3, interval: 15s, http: { path: /health } }]
    description: The older form of `liveness_probe`.
  health_check.failure_threshold: { mode: kept, type: integer, description: How many checks in a row may fail. }
  health_check.interval: { mode: kept, description: "The time between checks, such as `10s`." }
  health_check.tcp: { mode: kept, type: bool, excludes: [http], sample: [null, true], description: Checks that the port takes connections. It is the default. }
  health_check.http: { type: block, description: Checks with an HTTP request. }
  health_check.http.path: { mode: kept, description: The path to request. }
  registry_sha256:
    update: hook
    description: Any text that changes with the image's content. A change deploys the image anew.
  deploy:
    type: bool
    sample: [null, true]
    description: Containers are always deployed, so `false` only gives a warning.
  domain_name: { mode: output, read: hook, description: The host of `public_endpoint`. }
