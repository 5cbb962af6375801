api: yandex.cloud.trino.v1.ClusterService
name: trino_cluster
iam: [binding]
protected_by: deletion_protection
fields:
  network.private_access: { flatten: true }
  network.private_access.enabled: { name: private_access, default: false }
  trino: { flatten: true }
  trino.catalogs: { omit: true }
  trino.access_control: { omit: true }
  trino.coordinator_config: { name: coordinator, whole: true }
  trino.worker_config: { name: worker, whole: true }
  trino.worker_config.scale_policy: { flatten: true }
  "*.count": { mode: required }
  "*.min_count": { mode: required }
  "*.max_count": { mode: required }
  trino.tls: { mode: owned, whole: true }
  trino.retry_policy: { mode: owned, whole: true }
  trino.retry_policy.policy: { mode: required }
  trino.retry_policy.exchange_manager: { mode: required }
  trino.retry_policy.exchange_manager.storage: { flatten: true }
  trino.resource_management: { flatten: true }
  trino.resource_management.query: { flatten: true }
  trino.resource_management.query.properties: { name: query_properties, mode: owned }
  trino.resource_management.resource_groups:
    name: resource_groups_json
    description: The resource groups and their selectors, as in Trino's own `resource-groups.json`.
    as: json
    mode: owned
    sample:
      - null
      - '{"rootGroups":[{"hardConcurrencyLimit":10,"maxQueued":100,"name":"all"}],"selectors":[{"group":"all"}]}'
      - '{"rootGroups":[{"hardConcurrencyLimit":5,"maxQueued":50,"name":"all","schedulingPolicy":"weighted"}],"selectors":[{"group":"all"}]}'
