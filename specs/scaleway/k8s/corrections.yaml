- reason: A wrapped float is a plain number in JSON.
  message: k8s.CreateClusterRequest.autoscaler_config
  field: scale_down_utilization_threshold
  type: number
- reason: A wrapped float is a plain number in JSON.
  message: k8s.UpdateClusterRequest.autoscaler_config
  field: scale_down_utilization_threshold
  type: number
- { reason: Replies have it., message: k8s.Node, field: public_ip_v4, add: true }
- { reason: Replies have it., message: k8s.Node, field: public_ip_v6, add: true }
- { reason: The official provider reads it., message: k8s.Cluster, field: srn, add: true }
- { reason: The official provider reads it., message: k8s.Pool, field: srn, add: true }
- { reason: The official provider reads it., message: k8s.Node, field: srn, add: true }
- { reason: The official provider reads it., message: k8s.ACLRule, field: srn, add: true }
- { reason: The official provider reads it., message: k8s.Version, field: srn, add: true }
