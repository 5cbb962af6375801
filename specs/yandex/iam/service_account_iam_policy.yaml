api: none
description: All the roles that are given on a service account. Any other is taken away, so do not use it beside `_iam_member` or `_iam_binding`.
uses: [yandex.cloud.iam.v1.ServiceAccountService]
delete: reset
data_source: false
timeouts: { all: 1m, syntax: single_block, with_default: true }
extra:
  service_account_id: { mode: required, read: hook, replace: always, description: The id of the service account., sample: [some-account] }
  policy_data:
    mode: required
    read: hook
    update: hook
    description: The `policy_data` of a `yandex_iam_policy`.
    sample:
      - '{"Bindings":[{"role_id":"viewer","subject":{"id":"first-user","type":"userAccount"}}]}'
      - '{"Bindings":[{"role_id":"editor","subject":{"id":"second-user","type":"userAccount"}}]}'
