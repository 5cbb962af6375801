api: pubsub/Topic
iam: [policy, binding, member]
retry_on: [retry this operation]
fields:
  topicId: { name: name }
  name: { omit: true }
  kmsKeyName: { mode: owned }
  messageRetentionDuration: { mode: owned }
  messageStoragePolicy.allowedPersistenceRegions: { set: true }
  schemaSettings: { mode: owned }
  schemaSettings.schema: { names: "projects/{project}/schemas/{schema}" }
  schemaSettings.encoding: { mode: kept }
  messageTransforms.aiInference.unstructuredInference.parameters: { as: json }
