api: iamcredentials/IAMCredentials
name: service_account_access_token
query: GenerateAccessToken
data_source: false
description: Issues an OAuth 2 access token that acts as a service account.
fields:
  project: { default: "-", description: "The account's project. With `-`, the server finds it." }
  serviceAccountId: { name: target_service_account, description: The account's email address., sample: ["${google_service_account.email}"] }
  scope: { name: scopes, set: true, sample: [["https://www.googleapis.com/auth/cloud-platform"]] }
  delegates: { set: true }
