api: /cloudapi/v6/k8s/{k8sClusterId}/nodepools/{nodepoolId}
timeouts: { all: 3h, with_default: true }
fields:
  name: { replace_if: allow_replace }
  cpuFamily: { replace_if: allow_replace }
  availabilityZone: { replace_if: allow_replace }
  coresCount: { replace_if: allow_replace }
  storageType: { replace_if: allow_replace }
  k8sVersion: { mode: required }
  serverType: { default: DedicatedCore }
  ramSize: { replace_if: allow_replace, sample: [2048, 4096] }
  storageSize: { replace_if: allow_replace, sample: [40, 50] }
  autoScaling: { mode: owned, sample: [null, { min_node_count: 1, max_node_count: 3 }] }
  lans: { name: lans, set: true, mode: owned }
  lans.datacenterId: { mode: kept }
  lans.dhcp: { default: true }
  lans.routes: { name: routes, set: true }
  lans.routes.network: { mode: required, sample: [10.2.0.0/24] }
  lans.routes.gatewayIp: { mode: required, sample: [10.1.5.17] }
  labels: { mode: owned }
  annotations: { mode: owned }
  publicIps: { mode: owned, sample: [null, [203.0.113.10, 203.0.113.11, 203.0.113.12]] }
extra:
  state: { read: metadata.state, lookup_only: true }
