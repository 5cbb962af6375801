blocks: true
fields:
  status: { case: lower }
  workload_identity_federation: { mode: owned }
  workload_identity_federation.enabled: { mode: required }
