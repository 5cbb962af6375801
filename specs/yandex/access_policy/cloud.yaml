api: yandex.cloud.resourcemanager.v1.CloudService
name: resource_manager_cloud_iam_policy_binding
description: Puts a cloud under an access policy.
get: ListAccessPolicyBindings
item_of: access_policy_bindings
create: BindAccessPolicy
update: UpdateAccessPolicyBindingParameters
delete: UnbindAccessPolicy
id: [resource_id, access_policy_template_id]
id_separator: /
hooks: folder
data_source: false
fields:
  resource_id: { name: cloud_id, description: The id of the cloud., sample: ["${yandex_resourcemanager_cloud}"] }
