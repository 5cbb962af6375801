api: yandex.cloud.organizationmanager.v1.GroupMappingService
description: Puts the members of a group at a federation's identity provider into a group here.
get: ListItems
item_of: group_mapping_items
update: none
id: [federation_id, internal_group_id, external_group_id]
id_separator: /
data_source: false
timeouts: { all: 1m, syntax: single_block }
fields:
  federation_id: { mode: required, sample: ["${yandex_organizationmanager_group_mapping.federation_id}"] }
  internal_group_id: { mode: required, sample: ["${yandex_organizationmanager_group}"] }
  external_group_id: { mode: required, sample: [developers] }
