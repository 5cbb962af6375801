api: /functions/v1beta1/regions/{region}/namespaces/{namespace_id}
fields:
  # Every namespace can now reach Private Networks.
  activate_vpc_integration: { omit: true }
  vpc_integration_activated: { omit: true }
