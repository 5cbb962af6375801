api: /k8s/v1/regions/{region}/versions/{version_name}
query: ListVersions
description: A Kubernetes version that is on offer.
one_by: [name]
fields:
  name: { sample: [1.35.3], description: "A full version, a minor one for its newest patch, or `latest`." }
extra:
  id: { read: name, description: The same as `name`. }
