blocks: true
owned: [labels]
fields:
  status: { case: lower }
  workload_identity_federation: { mode: owned }
  workload_identity_federation.enabled: { mode: required }
