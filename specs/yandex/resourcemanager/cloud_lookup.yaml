api: none
query: hook
name: resourcemanager_cloud
description: A cloud, by its id or its name. With neither, the provider's own.
uses: [yandex.cloud.resourcemanager.v1.CloudService]
extra:
  id: { mode: output, read: hook, description: The id of the cloud. }
  cloud_id: { read: hook, description: The id of the cloud. }
  name: { read: hook, description: The name of the cloud., sample: [default] }
  description: { mode: output, read: hook, description: The description of the cloud. }
  organization_id: { mode: output, read: hook, description: The id of the cloud's organization. }
  created_at: { mode: output, read: hook, description: When the cloud was made. }
