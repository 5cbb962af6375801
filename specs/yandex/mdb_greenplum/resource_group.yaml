api: yandex.cloud.mdb.greenplum.v1.ResourceGroupService
get: none
id: [cluster_id, resource_group_name]
hooks: user
lock: cluster_id
fields:
  is_user_defined: { mode: output }
