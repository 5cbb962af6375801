wait:
  on: metadata.state
  pending: [BUSY, DEPLOYING, UPDATING, DESTROYING]
  failed: [FAILED, FAILED_UPDATING, FAILED_SUSPENDED, FAILED_DESTROYING]
fields:
  entities: { omit: true }
  k8sVersion: { sample: [1.31.2, 1.32.1] }
  maintenanceWindow.time: { sample: ["09:00:00Z", "03:30:00Z"] }
  availableUpgradeVersions: { mode: output, follows: [k8s_version] }
extra:
  allow_replace: { type: bool, default: false, description: Lets a change that cannot be made in place destroy it and make a new one. }
