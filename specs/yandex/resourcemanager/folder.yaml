api: yandex.cloud.resourcemanager.v1.FolderService
id_alias: folder_id
iam: [member, binding]
# Without a time that has passed, deletion would begin only a day later.
constants:
  Delete: { delete_after: "2000-01-01T00:00:00Z" }
fields:
  description: { mode: kept }
