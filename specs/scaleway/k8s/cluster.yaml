api: /k8s/v1/regions/{region}/clusters/{cluster_id}
uses: [GetClusterKubeConfig, ListVersions]
wait: { on: status, pending: [creating, updating, deleting], failed: [locked], gone: [deleted] }
constants: { DeleteCluster: { with_additional_resources: false } }
fields:
  name: { mode: required }
  organization_id: { mode: output }
  version:
    update: hook
    sample: [1.34.6, 1.35.3]
    description: Its Kubernetes version. A minor one, such as `1.35`, stands for any of its patches, and starts at the newest.
  type: { update: SetClusterType, default: kapsule, sample: [null, kapsule-dedicated-4] }
  cni: { sample: [cilium, calico] }
  private_network_id: { replace: always }
  pools: { omit: true }
  acl_available: { omit: true }
  cluster_url: { name: apiserver_url }
  dns_wildcard: { name: wildcard_dns }
  upgrade_available: { follows: [version] }
  feature_gates: { mode: owned }
  admission_plugins: { mode: owned }
  apiserver_cert_sans: { mode: owned }
  auto_upgrade: { resets: false }
  auto_upgrade.enable: { mode: required, read: enabled, sample: [false] }
  auto_upgrade.maintenance_window: { flatten: true }
  auto_upgrade.maintenance_window.day: { name: maintenance_window_day, mode: required }
  auto_upgrade.maintenance_window.start_hour: { name: maintenance_window_start_hour, mode: required }
  autoscaler_config: { resets: false }
  autoscaler_config.log_level: { resets: false }
  autoscaler_config.scale_down_disabled: { name: disable_scale_down, default: false }
  autoscaler_config.scale_down_delay_after_add: { default: 10m, sample: [20m, 5m] }
  autoscaler_config.scale_down_unneeded_time: { default: 10m, sample: [20m, 5m] }
  autoscaler_config.scale_down_utilization_threshold: { default: 0.5, sample: [0.75, 0.25] }
  autoscaler_config.estimator: { default: binpacking }
  autoscaler_config.expander: { default: random }
  autoscaler_config.ignore_daemonsets_utilization: { default: false }
  autoscaler_config.balance_similar_node_groups: { default: false }
  autoscaler_config.expendable_pods_priority_cutoff: { default: -10 }
  autoscaler_config.max_graceful_termination_sec: { default: 600 }
  open_id_connect_config: { resets: false }
  open_id_connect_config.issuer_url: { mode: required }
  open_id_connect_config.client_id: { mode: required }
  open_id_connect_config.username_claim: { mode: owned }
  open_id_connect_config.username_prefix: { mode: owned }
  open_id_connect_config.groups_claim: { mode: owned }
  open_id_connect_config.groups_prefix: { mode: owned }
  open_id_connect_config.required_claim: { mode: owned }
extra:
  delete_additional_resources:
    type: bool
    mode: required
    sample: [false]
    description: Whether deleting it also deletes its volumes and load balancers, and its Private Network if that is left empty.
  upgrade_pools: { type: bool, default: true, description: Whether a change of `version` upgrades its pools too. }
  kubeconfig:
    { type: blocks, mode: output, read: hook, sensitive: true, follows: [name], description: "How to reach it as an administrator. Empty if the credentials may not read that." }
  kubeconfig.config_file: { description: The whole file. }
  kubeconfig.host: { description: The URL of the API server. }
  kubeconfig.cluster_ca_certificate: { description: "The certificate of its authority, in Base64." }
  kubeconfig.token: { description: The administrator's token. }
