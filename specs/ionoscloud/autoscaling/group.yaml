api: /cloudapi/autoscaling/groups/{groupId}
