api: none
query: hook
description: Gives the provider's own settings, and the token that it calls with.
extra:
  id: { mode: output, read: hook, description: "The project, region and zone, joined." }
  project: { mode: output, read: hook, description: The provider's project. }
  region: { mode: output, read: hook, description: The provider's region. }
  zone: { mode: output, read: hook, description: The provider's zone. }
  default_labels: { type: map, mode: output, read: hook, description: The provider's default labels. }
  access_token: { mode: output, read: hook, description: An OAuth 2 access token. }
