api: /cloudapi/autoscaling/groups/{groupId}/servers/{serverId}
query: AutoscalingGroupsServersGet
fields:
  items: { name: servers }
  items.properties: { flatten: true }
