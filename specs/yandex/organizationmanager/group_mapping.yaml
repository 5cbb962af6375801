api: yandex.cloud.organizationmanager.v1.GroupMappingService
description: Whether a federation's users join groups here by their groups at the identity provider.
data_source: false
timeouts: { all: 1m, syntax: single_block }
fields:
  federation_id: { sample: ["${yandex_organizationmanager_saml_federation}"] }
  enabled: { mode: owned, read: group_mapping.enabled }
  group_mapping: { omit: true }
