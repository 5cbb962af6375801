api: /cloudapi/v6/k8s/{k8sClusterId}
uses: [K8sKubeconfigGet, K8sNodepoolsGet]
fields:
  public: { replace_if: allow_replace, default: true }
  location: { replace_if: allow_replace, sample: [null, de/fra] }
  natGatewayIp: { replace_if: allow_replace, sample: [null, 203.0.113.10] }
  nodeSubnet: { replace_if: allow_replace, sample: [null, 192.168.0.0/16] }
  apiSubnetAllowList: { mode: owned, sample: [null, [198.51.100.0/24]] }
  s3Buckets: { name: s3_buckets, mode: owned }
  s3Buckets.name: { mode: kept }
  viableNodePoolVersions: { follows: [k8s_version] }
extra:
  state: { read: metadata.state, lookup_only: true }
  node_pools: { type: strings, mode: output, read: hook, lookup_only: true, description: The ids of its node pools. }
  kube_config: { mode: output, read: hook, lookup_only: true, sensitive: true, description: Its kubeconfig file. }
  server: { mode: output, read: hook, lookup_only: true, sensitive: true, description: The address of its API server. }
  ca_crt: { mode: output, read: hook, lookup_only: true, sensitive: true, description: "Its certificate authority, in PEM." }
  user_tokens: { type: map, mode: output, read: hook, lookup_only: true, sensitive: true, description: The token of each user. }
  config: { type: block, mode: output, read: hook, lookup_only: true, sensitive: true, description: The parts of `kube_config`. }
  config.api_version: { description: The version of the file's format. }
  config.kind: { description: The kind of file. }
  config.current_context: { description: The name of the default context. }
  config.clusters: { type: blocks, description: The clusters. }
  config.clusters.name: { description: The cluster's name. }
  config.clusters.cluster: { type: map, description: Its `server` and `certificate_authority_data`. }
  config.contexts: { type: blocks, description: The contexts. }
  config.contexts.name: { description: The context's name. }
  config.contexts.context: { type: map, description: Its `cluster` and `user`. }
  config.users: { type: blocks, description: The users. }
  config.users.name: { description: The user's name. }
  config.users.user: { type: map, description: Its `token`. }
