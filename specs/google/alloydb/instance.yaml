api: alloydb/Instance
lock: cluster
fields:
  clusterId: { name: cluster }
  instanceType: { replace: always }
  nodes: { volatile: true }
  writableNode: { volatile: true }
