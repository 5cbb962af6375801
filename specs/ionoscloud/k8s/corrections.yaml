- reason: A cluster's node pools change only by calls of their own.
  message: cloud.K8sPutRequest
  field: entities
  output_only: true

- { reason: The reply is the file itself., method: cloud.K8sKubeconfigGet, text: kubeconfig }
- { reason: A node pool cannot be renamed., message: cloud.KubernetesNodePoolPropertiesForPut, field: name, remove: true }
