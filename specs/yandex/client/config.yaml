api: none
query: hook
description: The provider's own settings, and a token for its credentials.
extra:
  id: { mode: output, read: hook, description: "The cloud, the folder and the zone, joined by colons." }
  cloud_id: { mode: output, read: hook, description: The provider's cloud. }
  folder_id: { mode: output, read: hook, description: The provider's folder. }
  zone: { mode: output, read: hook, description: The provider's availability zone. }
  iam_token: { mode: output, read: hook, sensitive: true, description: A short-lived IAM token for the provider's credentials. }
