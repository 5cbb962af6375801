api: yandex.cloud.organizationmanager.v1.GroupService
id_alias: group_id
iam: [member]
timeouts: { syntax: single_block }
fields:
  members: { read_with: ListMembers, lookup_only: true }
  members.subject_id: { name: id, mode: output }
  members.subject_type: { name: type }
