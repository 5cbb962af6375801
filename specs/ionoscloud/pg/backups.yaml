api: /databases/postgresql/clusters/{clusterId}/backups
query: ClusterBackupsGet
fields:
  items: { name: cluster_backups }
  items.properties: { flatten: true }
  items.properties.id: { omit: true }
