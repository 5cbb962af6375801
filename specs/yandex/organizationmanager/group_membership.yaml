api: none
description: Some members of a group. Its other members are left as they are.
uses: [yandex.cloud.organizationmanager.v1.GroupService]
data_source: false
timeouts: { all: 1m, syntax: single_block }
extra:
  group_id: { mode: required, read: hook, replace: always, description: The id of the group., sample: ["${yandex_organizationmanager_group}"] }
  members:
    type: strings
    set: true
    mode: required
    read: hook
    update: hook
    description: The ids of the users and service accounts.
    sample: [[first-user, second-user], [second-user, third-user]]
