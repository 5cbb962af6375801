api: yandex.cloud.organizationmanager.v1.idp.UserpoolService
description: A domain of a user pool's logins.
get: GetDomain
list: ListDomains
create: AddDomain
update: none
delete: DeleteDomain
data_source: false
fields:
  userpool_id: { sample: ["${yandex_organizationmanager_idp_userpool}"] }
  domain: { sample: [example.com] }
