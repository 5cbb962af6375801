api: /iam/v1alpha1/groups/{group_id}
fields:
  organization_id: { fallback: organization_id }
  user_ids: { update: SetGroupMembers, set: true }
  application_ids: { update: SetGroupMembers, set: true }
extra:
  external_membership:
    type: bool
    default: false
    update: hook
    description: Leaves the group's members to something else, such as `scaleway_iam_group_membership`.
