api: pubsub/Schema
iam: [policy, binding, member]
fields:
  schemaId: { name: name, mode: required }
  name: { omit: true }
  type: { update: CommitSchema, sample: [AVRO] }
  definition: { update: CommitSchema }
  revisionId: { volatile: true }
  revisionCreateTime: { volatile: true }
