api: alloydb/Cluster
protected_by: deletion_protection
fields:
  location: { fallback: region }
  network: { omit: true }
  networkConfig: { replace: always, sample: [{ network: "${google_compute_network}" }] }
  networkConfig.network: { names: "projects/{project}/global/networks/{network}" }
  encryptionConfig: { replace: always }
  pscConfig: { replace: always }
  databaseVersion: { replace: never }
  secondaryConfig: { mode: output }
  initialUser: { replace: never }
extra:
  deletion_protection: { type: bool, default: true, description: Refuses to delete the cluster while it is true., sample: [false] }
