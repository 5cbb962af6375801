api: /containers/v1/regions/{region}/namespaces/{namespace_id}
