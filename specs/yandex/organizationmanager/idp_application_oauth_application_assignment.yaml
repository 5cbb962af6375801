api: yandex.cloud.organizationmanager.v1.idp.application.oauth.ApplicationService
description: Lets a user or a group sign in to an OAuth application.
get: ListAssignments
item_of: assignments
update: none
id: [application_id, subject_id]
short_id: true
data_source: false
fields:
  application_id: { mode: required, sample: ["${yandex_organizationmanager_idp_application_oauth_application}"] }
