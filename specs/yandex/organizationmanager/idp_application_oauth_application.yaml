api: yandex.cloud.organizationmanager.v1.idp.application.oauth.ApplicationService
id_alias: application_id
fields:
  client_grant.client_id: { sample: ["${yandex_iam_oauth_client}"] }
  client_grant.authorized_scopes: { set: true, sample: [[openid], [openid, email]] }
