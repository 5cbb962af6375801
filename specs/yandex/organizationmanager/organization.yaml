api: yandex.cloud.organizationmanager.v1.OrganizationService
create: none
id_alias: organization_id
iam: [member, binding]
fields:
  organization_id: { sample: [some-organization] }
