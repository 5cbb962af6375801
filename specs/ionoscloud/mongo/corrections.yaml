- reason: The spec predates newer versions, locations and sizes.
  messages: [mongo.ClusterProperties, mongo.CreateClusterProperties]
  fields: [mongoDBVersion, location]
  type: string
- reason: The spec predates larger clusters.
  messages: &all [mongo.ClusterProperties, mongo.CreateClusterProperties, mongo.PatchClusterProperties]
  field: instances
  type: integer
- { reason: The version can now be raised., message: mongo.PatchClusterProperties, field: mongoDBVersion, add: true }
- { reason: An upgrade has a state of its own., message: mongo.Metadata, field: state, values: [UPGRADING] }

- { reason: An enterprise cluster has no template., message: mongo.CreateClusterProperties, field: templateID, required: false }
- { reason: The spec predates enterprise clusters., messages: *all, fields: [edition, type, storageType], add: true }
- { reason: The spec predates enterprise clusters., messages: *all, fields: [shards, cores, ram, storageSize], add: true, type: integer }
- { reason: The spec predates enterprise clusters., messages: *all, fields: [backup, biConnector], add: true, type: block }
- reason: The spec predates enterprise clusters.
  messages: [mongo.ClusterProperties.backup, mongo.CreateClusterProperties.backup, mongo.PatchClusterProperties.backup]
  field: location
  add: true
- reason: The spec predates enterprise clusters.
  messages: [mongo.ClusterProperties.biConnector, mongo.CreateClusterProperties.biConnector, mongo.PatchClusterProperties.biConnector]
  field: enabled
  add: true
  type: bool
- { reason: The spec predates enterprise clusters., message: mongo.ClusterProperties.biConnector, fields: [host, port], add: true }
