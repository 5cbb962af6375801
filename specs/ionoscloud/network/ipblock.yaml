api: /cloudapi/v6/ipblocks/{ipblockId}
name: ipblock
fields:
  name: { mode: owned }
  location: { sample: [de/fra] }
  size: { sample: [2, 3] }
  ipConsumers.k8sNodePoolUuid: { name: k8s_nodepool_uuid }
