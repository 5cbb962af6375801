api: /cloudapi/v6/um/users/{userId}
name: user
uses: [UmUsersGroupsGet, UmGroupsUsersPost, UmGroupsUsersDelete]
find_by: { email: {} }
fields:
  firstname: { name: first_name, mode: required }
  lastname: { name: last_name, mode: required }
  email: { mode: required, sample: [ada@example.com, grace@example.com] }
  password: { sample: [Correct-horse-1, Battery-staple-2] }
  administrator: { mode: owned }
  forceSecAuth: { mode: owned }
  secAuthActive: { mode: output }
extra:
  group_ids:
    type: strings
    set: true
    mode: kept
    read: hook
    update: hook
    description: All the groups that the user is in. Set either this or those groups' `user_ids`.
    sample: [null, ["${ionoscloud_group}"]]
  groups: { type: blocks, set: true, mode: output, read: hook, lookup_only: true, description: The groups that the user is in. }
  groups.id: { description: The group's id. }
  groups.name: { description: The group's name. }
