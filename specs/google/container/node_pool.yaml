api: container/NodePool
updates_by: [UpdateNodePool, SetNodePoolAutoscaling, SetNodePoolManagement]
lock: cluster
timeouts: { all: 60m }
fields:
  clusterId: { name: cluster }
  name: { generate: tf- }
  initialNodeCount: { replace: always, read: never }
  config: { update: hook, resets: false }
  autoscaling: { by_flag: enabled, mode: owned }
extra:
  node_count: { type: integer, update: hook, excludes: [initial_node_count], description: The number of nodes in each zone. A change made elsewhere goes unseen. }
