api: yandex.cloud.organizationmanager.v1.OrganizationService
name: organization_manager_organization_iam_policy_binding
description: Puts an organization under an access policy.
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
  resource_id: { name: organization_id, description: The id of the organization., sample: ["some-organization"] }
