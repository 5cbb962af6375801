api: yandex.cloud.organizationmanager.v1.idp.application.saml.ApplicationService
description: Lets a user or a group sign in to a SAML application.
get: ListAssignments
item_of: assignments
update: none
id: [application_id, subject_id]
short_id: true
hooks: idp_application_oauth_application_assignment
data_source: false
fields:
  application_id: { mode: required, sample: ["${yandex_organizationmanager_idp_application_saml_application}"] }
