- reason: An update takes any one change, and needs neither of these.
  message: container.UpdateNodePoolRequest
  fields: [nodeVersion, imageType]
  required: false
- reason: An empty map takes every label away.
  message: container.SetLabelsRequest
  field: resourceLabels
  required: false
- reason: Only the server says what is wrong with a cluster or a pool.
  messages: [container.CreateClusterRequest, container.CreateNodePoolRequest, container.NodePool]
  field: conditions
  output_only: true
