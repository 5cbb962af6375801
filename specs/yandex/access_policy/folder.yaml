api: yandex.cloud.resourcemanager.v1.FolderService
name: resource_manager_folder_iam_policy_binding
description: Puts a folder under an access policy.
get: ListAccessPolicyBindings
item_of: access_policy_bindings
create: BindAccessPolicy
update: UpdateAccessPolicyBindingParameters
delete: UnbindAccessPolicy
id: [resource_id, access_policy_template_id]
id_separator: /
data_source: false
fields:
  resource_id: { name: folder_id, description: The id of the folder., sample: ["${yandex_resourcemanager_folder}"] }
