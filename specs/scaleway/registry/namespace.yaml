api: /registry/v1/regions/{region}/namespaces/{namespace_id}
wait: { on: status, pending: [deleting], failed: [error, locked] }
fields:
  name: { mode: required }
  organization_id: { mode: output }
