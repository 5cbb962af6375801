api: /iam/v1alpha1/groups/{group_id}
description: >-
  Makes one user or application a member of a group, which should set `external_membership`.
  Its id is `<group_id>/user/<user_id>` or `<group_id>/app/<application_id>`.
create: AddGroupMember
update: none
delete: RemoveGroupMember
data_source: false
list_resource: false
fields:
  group_id: { sample: ["${scaleway_iam_group}"] }
  user_id: { read: hook, replace: always }
  application_id: { read: hook, replace: always, sample: ["${scaleway_iam_application}"] }
  name: { omit: true }
  description: { omit: true }
  tags: { omit: true }
  organization_id: { omit: true }
  user_ids: { omit: true }
  application_ids: { omit: true }
  created_at: { omit: true }
  updated_at: { omit: true }
  editable: { omit: true }
  deletable: { omit: true }
  managed: { omit: true }
