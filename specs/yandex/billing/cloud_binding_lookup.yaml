api: none
query: hook
name: billing_cloud_binding
description: Checks that a billing account pays for a cloud.
uses: [yandex.cloud.billing.v1.BillingAccountService]
extra:
  id: { mode: output, read: hook, description: "The account's id, `cloud` and the cloud's id, joined by slashes." }
  billing_account_id: { mode: required, description: The id of the billing account., sample: ["${yandex_billing_cloud_binding.billing_account_id}"] }
  cloud_id: { mode: required, description: The id of the cloud., sample: ["${yandex_billing_cloud_binding.cloud_id}"] }
