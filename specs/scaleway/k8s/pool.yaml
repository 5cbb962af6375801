api: /k8s/v1/regions/{region}/pools/{pool_id}
uses: [GetCluster, ListNodes, ipam.ListIPs]
timeouts: { all: 30m, with_default: true }
wait: { on: status, pending: [scaling, upgrading, deleting], gone: [deleted] }
fields:
  cluster_id: { sample: ["${scaleway_k8s_cluster}"] }
  node_type: { sample: [PRO2-XXS, dev1_m] }
  size: { update: hook, sample: [1, 2], description: "The number of nodes. With `autoscaling`, only the number to start with." }
  min_size: { update: hook, sample: [null, 0] }
  max_size: { update: hook, sample: [null, 5] }
  autoscaling: { default: false, update: hook }
  autohealing: { default: false }
  container_runtime: { default: containerd }
  public_ip_disabled: { default: false }
  root_volume_type: { values: { default_volume_type: "" }, sample: [null, sbs_15k] }
  security_group_id: { resets: false }
  root_volume_size: { name: root_volume_size_in_gb, unit: GB, sample: [null, 40] }
  zone: { sample: [null, fr-par-2] }
  kubelet_args: { mode: owned }
  labels: { mode: owned, update: SetPoolLabels }
  taints: { name: taints, set: true, mode: owned, update: SetPoolTaints }
  taints.key: { mode: required }
  taints.value: { mode: required }
  taints.effect: { mode: required }
  startup_taints: { name: startup_taints, set: true, mode: owned, update: SetPoolStartupTaints }
  startup_taints.key: { mode: required }
  startup_taints.value: { mode: required }
  startup_taints.effect: { mode: required }
  upgrade_policy: { resets: false }
  upgrade_policy.max_surge: { default: 0 }
  upgrade_policy.max_unavailable: { default: 1 }
  version: { omit: true }
  status: { volatile: true }
extra:
  version:
    { mode: kept, read: hook, update: hook, sample: [null, "${scaleway_k8s_cluster.version}"], description: "Its Kubernetes version, which can only be raised to the cluster's." }
  wait_for_pool_ready: { type: bool, default: true, description: Whether a creation or a change waits for the nodes. }
  current_size: { read: size, follows: [size, min_size, max_size, autoscaling], description: The number of nodes that it has now. }
  nodes: { type: blocks, mode: output, read: hook, follows: [size, min_size, max_size, autoscaling, version], description: Its nodes. }
  nodes.id: { description: The node's id. }
  nodes.srn: { description: Its Scaleway resource name. }
  nodes.name: { description: Its name. }
  nodes.status: { description: Its status. }
  nodes.public_ip: { description: Its public IPv4 address. }
  nodes.public_ip_v6: { description: Its public IPv6 address. }
  nodes.private_ips: { type: blocks, description: Its addresses in IPAM. }
  nodes.private_ips.id: { description: The address's id. }
  nodes.private_ips.address: { description: The address. }
