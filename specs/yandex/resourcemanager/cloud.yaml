api: yandex.cloud.resourcemanager.v1.CloudService
id_alias: cloud_id
iam: [member, binding]
data_source: false
# Without a time that has passed, deletion would begin only after a delay.
constants:
  Delete: { delete_after: "2000-01-01T00:00:00Z" }
fields:
  description: { mode: kept }
