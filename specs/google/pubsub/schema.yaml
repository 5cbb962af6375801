api: pubsub/Schema
update: CommitSchema
iam: [policy, binding, member]
constants:
  GetSchema: { view: FULL }
fields:
  schemaId: { name: name, mode: required }
  name: { omit: true }
  type: { sample: [AVRO] }
  revisionId: { volatile: true }
  revisionCreateTime: { volatile: true }
