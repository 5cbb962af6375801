api: none
query: hook
description: A user's account, by its id or its Yandex login.
uses: [yandex.cloud.iam.v1.UserAccountService, yandex.cloud.iam.v1.YandexPassportUserAccountService]
extra:
  id: { mode: output, read: hook, description: The id of the account. }
  user_id: { mode: kept, read: hook, excludes: [login], description: The id of the account. }
  login: { mode: kept, read: hook, description: The user's Yandex login., sample: [ann] }
  default_email: { mode: output, read: hook, description: The user's main email address. }
