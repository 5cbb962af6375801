api: yandex.cloud.iam.v1.ServiceControlService
query: ResolveAgent
description: The service account by which one of Yandex Cloud's services acts in a cloud.
fields:
  service_id: { sample: [compute] }
  resource: { flatten: true }
  resource.id: { name: cloud_id, fallback: cloud_id, description: The id of the cloud. }
  resource.type: { name: resource_type, default: resource-manager.cloud }
extra:
  id: { read: service_account_id }
