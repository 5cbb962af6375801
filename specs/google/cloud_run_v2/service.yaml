api: run/Service
iam: [policy, binding, member]
iam_target: name
protected_by: deletion_protection
fields:
  serviceId: { name: name }
  template.containers: { sample: [[{ image: gcr.io/cloudrun/hello }]] }
  template.volumes.cloudSqlInstance.instances: { set: true }
  latestCreatedRevision: { volatile: true }
  latestReadyRevision: { volatile: true }
  trafficStatuses: { volatile: true }
