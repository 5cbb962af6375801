api: /cloudapi/v6/um/groups/{groupId}/shares/{resourceId}
name: share
fields:
  groupId: { sample: ["${ionoscloud_group}"] }
  resourceId: { sample: ["${ionoscloud_datacenter}"] }
