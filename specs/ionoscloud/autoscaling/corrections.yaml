- { reason: The service has moved., path: /cloudapi/autoscaling, moved_to: /autoscaling }

- reason: The server alone now chooses the number of replicas.
  messages: [autoscaling.GroupProperties, autoscaling.GroupUpdate.properties]
  field: targetReplicaCount
  remove: true
- reason: A group's actions and servers cannot be written.
  message: autoscaling.AutoscalingGroupsPostRequest
  field: entities
  output_only: true
- { reason: A data center is chosen by its id., message: autoscaling.GroupUpdatableProperties.datacenter, field: id, output_only: false }
- { reason: The spec predates deleting volumes., message: autoscaling.GroupPolicyScaleInAction, field: deleteVolumes, add: true, type: bool, required: true }
- { reason: The spec predates newer processors., message: autoscaling.ReplicaPropertiesPost, field: cpuFamily, values: [INTEL_ICELAKE, AMD_EPYC] }

- { reason: An alias can stand for the image., message: autoscaling.ReplicaVolumePost, field: image, required: false }
- { reason: "The spec predates aliases, backups and boot order.", message: autoscaling.ReplicaVolumePost, fields: [imageAlias, backupunitId, bootOrder], add: true }
- { reason: They are never returned., message: autoscaling.ReplicaVolumePost, fields: [imagePassword, sshKeys, userData], input_only: true }

- { reason: The spec predates firewalls., message: autoscaling.ReplicaNic, field: firewallActive, add: true, type: bool }
- { reason: The spec predates firewalls., message: autoscaling.ReplicaNic, field: firewallType, add: true, like: cloud.NicProperties.firewallType }
- { reason: The spec predates firewalls and flow logs., message: autoscaling.ReplicaNic, fields: [firewallRules, flowLogs], add: true, type: blocks }
- { reason: The spec predates firewalls., message: autoscaling.ReplicaNic.firewallRules, field: protocol, add: true, required: true }
- reason: The spec predates firewalls.
  message: autoscaling.ReplicaNic.firewallRules
  fields: [name, type, sourceMac, sourceIp, targetIp]
  add: true
- reason: The spec predates firewalls.
  message: autoscaling.ReplicaNic.firewallRules
  fields: [icmpCode, icmpType, portRangeStart, portRangeEnd]
  add: true
  type: integer
  nullable: true
- { reason: The spec predates flow logs., message: autoscaling.ReplicaNic.flowLogs, fields: [name, action, direction, bucket], add: true, required: true }

- { reason: The spec predates target groups., message: autoscaling.ReplicaNic, field: targetGroup, add: true, type: block }
- { reason: The spec predates target groups., message: autoscaling.ReplicaNic.targetGroup, field: targetGroupId, add: true, required: true }
- { reason: The spec predates target groups., message: autoscaling.ReplicaNic.targetGroup, fields: [port, weight], add: true, type: integer, required: true }
