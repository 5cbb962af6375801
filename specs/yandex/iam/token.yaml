api: none
query: hook
data_source: false
description: A short-lived IAM token for the provider's credentials.
extra:
  iam_token: { mode: output, read: hook, sensitive: true, description: The token. }
