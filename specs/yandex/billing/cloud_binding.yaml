api: none
description: Makes a billing account pay for a cloud. Nothing unbinds a cloud, so it stays with the account until it is bound to another.
uses: [yandex.cloud.billing.v1.BillingAccountService]
delete: leave
data_source: false
extra:
  billing_account_id: { mode: required, read: hook, replace: always, description: The id of the billing account., sample: [some-account] }
  cloud_id: { mode: required, read: hook, replace: always, description: The id of the cloud., sample: [some-cloud] }
