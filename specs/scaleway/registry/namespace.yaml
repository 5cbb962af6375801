api: /registry/v1/regions/{region}/namespaces/{namespace_id}
timeouts: { all: 5m, with_default: true }
wait: { on: status, pending: [deleting], failed: [error, locked] }
fields:
  name: { mode: required }
  organization_id: { mode: output }
  is_public: { mode: owned }
