api: yandex.cloud.iam.v1.UserAccountService
description: A user of a SAML federation.
uses: [yandex.cloud.organizationmanager.v1.saml.FederationService]
create: hook
delete: hook
timeouts: { all: 1m, syntax: single_block }
fields:
  # The server chooses it, so it is no argument.
  user_account_id: { mode: output }
  saml_user_account: { flatten: true }
  saml_user_account.federation_id: { mode: required, sample: ["${yandex_organizationmanager_saml_federation}"] }
  saml_user_account.name_id: { mode: required, sample: [ann@example.com] }
  saml_user_account.attributes: { omit: true }
  yandex_passport_user_account: { omit: true }
  last_authenticated_at: { omit: true }
extra:
  federation_id: { lookup_only: true, description: The id of the federation. }
  name_id: { lookup_only: true, description: The user's name at the identity provider. }
