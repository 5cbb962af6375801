api: run/Job
iam: [policy, binding, member]
iam_target: name
protected_by: deletion_protection
fields:
  jobId: { name: name }
  template.template.containers: { sample: [[{ image: gcr.io/cloudrun/hello }]] }
  template.template.maxRetries: { default: 3 }
