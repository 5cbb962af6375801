api: /cloudapi/v6/um/groups/{groupId}
name: group
uses: [UmGroupsUsersGet, UmGroupsUsersPost, UmGroupsUsersDelete]
fields:
  name: { mode: required }
  createDataCenter: { name: create_datacenter }
  manageDBaaS: { name: manage_dbaas }
extra:
  user_ids:
    type: strings
    set: true
    mode: kept
    read: hook
    update: hook
    follows: [user_id]
    description: All the users in the group. Set either this or those users' `group_ids`.
    sample: [null, ["${ionoscloud_user}"]]
  user_id:
    read: hook
    update: hook
    description: One user in the group, beside any others. Prefer `user_ids`.
    sample: [null, "${ionoscloud_user}"]
  get_users_data: { type: bool, default: true, description: "`false` leaves `users` empty, which saves a call in each refresh." }
  users: { type: blocks, set: true, mode: output, read: hook, follows: [user_id, user_ids], description: The users in the group. }
  users.id: { description: The user's id. }
  users.first_name: { description: The user's first name. }
  users.last_name: { description: The user's last name. }
  users.email: { description: The user's email address. }
  users.administrator: { type: bool, description: Whether the user is an administrator. }
  users.force_sec_auth: { type: bool, description: Whether the user must sign in with a second factor. }
