- reason: The spec predates the connection pooler.
  message: pg.ClusterProperties
  field: connectionPooler
  add: true
  type: block
- { reason: The spec predates the connection pooler., message: pg.ClusterProperties.connectionPooler, field: enabled, add: true, type: bool }
- { reason: The spec predates the connection pooler., message: pg.ClusterProperties.connectionPooler, field: poolMode, add: true }
- reason: The spec predates the connection pooler.
  messages: [pg.CreateClusterProperties, pg.PatchClusterProperties]
  field: connectionPooler
  add: true
  like: pg.ClusterProperties.connectionPooler

- reason: The mode can now be changed.
  message: pg.PatchClusterProperties
  field: synchronizationMode
  add: true
  like: pg.ClusterProperties.synchronizationMode

- reason: More locations have opened since.
  messages: [pg.ClusterProperties, pg.CreateClusterProperties]
  fields: [location, backupLocation]
  type: string
