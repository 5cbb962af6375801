api: artifactregistry/Repository
iam: [policy, binding, member]
fields:
  location: { fallback: region }
  name: { as: last_segment }
  format: { mode: required, replace: always }
  mode: { replace: always, default: STANDARD_REPOSITORY }
  kmsKeyName: { replace: always }
  cleanupPolicies: { keyed_by: id, set: true, mode: owned }
  cleanupPolicies.id: { mode: required }
  mavenConfig: { replace: always }
