api: yandex.cloud.iam.v1.OAuthClientService
id_alias: oauth_client_id
fields:
  scopes: { set: true, sample: [[openid], [openid, email]] }
  redirect_uris: { set: true, sample: [["https://example.com/callback"], ["https://example.org/callback"]] }
