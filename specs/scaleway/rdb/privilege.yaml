api: /rdb/v1/regions/{region}/instances/{instance_id}
description: What one user may do in one database.
get: none
list: ListPrivileges
create: SetPrivilege
update: SetPrivilege
delete: reset
id: [region, instance_id, database_name, user_name]
fields:
  instance_id: { sample: ["${scaleway_rdb_instance}"] }
  database_name: { mode: required, sample: ["${scaleway_rdb_database.name}"] }
  user_name: { mode: required, sample: ["${scaleway_rdb_user.name}"] }
  permission: { mode: required, sample: [readonly, all] }
extra:
  effective_permission:
    read: permission
    follows: [permission]
    description: The permission that the server reports. It turns `custom` when new tables are not covered by the grant.
  permission_status:
    { mode: output, read: hook, follows: [permission], description: "`synced` if `effective_permission` is `permission`, or else `drifted`." }
