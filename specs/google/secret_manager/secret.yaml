api: secretmanager/Secret
iam: [policy, binding, member]
iam_target: secret_id
protected_by: deletion_protection
fields:
  replication: { mode: required, sample: [{ auto: {} }] }
  replication.automatic: { name: auto }
  topics.name: { names: "projects/{project}/topics/{topic}" }
  versionAliases: { as: text, mode: owned }
  ttl: { sample: [null, 3600s] }
extra:
  deletion_protection: { type: bool, description: Refuses to delete the secret while it is true., sample: [null, false] }
