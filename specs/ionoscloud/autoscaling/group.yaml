api: /cloudapi/autoscaling/groups/{groupId}
uses: [AutoscalingGroupsActionsGet]
fields:
  entities: { omit: true }
  name: { mode: required }
  minReplicaCount: { mode: required, sample: [1, 0] }
  maxReplicaCount: { mode: required, sample: [2, 3] }
  datacenter: { flatten: true }
  datacenter.id: { name: datacenter_id, mode: required, replace: always, sample: ["${ionoscloud_datacenter}"] }
  datacenter.type: { omit: true }
  datacenter.href: { omit: true }
  policy: { mode: required }
  policy.range: { default: PT2M }
  policy.scaleInThreshold: { sample: [33, 20] }
  policy.scaleOutThreshold: { sample: [77, 80] }
  policy.scaleInAction.terminationPolicy: { name: termination_policy_type }
  policy.scaleInAction.deleteVolumes: { description: Whether a replica's volumes are deleted with it. }
  replicaConfiguration: { mode: required }
  replicaConfiguration.ram: { sample: [2048, 4096] }
  replicaConfiguration.nics:
    mode: owned
    sample:
      - [{ name: public, lan: 1 }]
      - - name: public
          lan: 1
          firewall_active: true
          firewall_rule: [{ protocol: TCP, port_range_start: 80, port_range_end: 80 }]
          flow_log: [{ name: all, action: ALL, direction: INGRESS, bucket: logs }]
  replicaConfiguration.nics.dhcp: { default: true }
  replicaConfiguration.nics.firewallActive: { mode: owned, description: Whether its firewall is on. }
  replicaConfiguration.nics.firewallType: { default: INGRESS }
  replicaConfiguration.nics.firewallRules: { mode: owned, description: The traffic that its firewall lets through. }
  replicaConfiguration.nics.flowLogs: { mode: owned, description: Records its traffic in a bucket. }
  replicaConfiguration.nics.targetGroup: { mode: owned, description: The target group that each replica joins. }
  replicaConfiguration.volumes:
    set: true
    mode: owned
    sample:
      - [{ name: system, type: HDD, size: 10, boot_order: AUTO, image: 9c1e4b7a-3d52-4f08-8a6c-2b7d5e0f1a34, image_password: Correct1horse }]
      - [{ name: system, type: SSD, size: 20, boot_order: AUTO, image: 9c1e4b7a-3d52-4f08-8a6c-2b7d5e0f1a34, image_password: Correct1horse }]
  replicaConfiguration.volumes.bus: { default: VIRTIO }
  replicaConfiguration.volumes.bootOrder: { mode: required, description: "`AUTO`, `PRIMARY` or `NONE`." }
  replicaConfiguration.volumes.imageAlias: { description: "An image's alias, in place of `image`." }
  replicaConfiguration.volumes.backupunitId: { name: backup_unit_id, description: The backup unit that it is backed up to. }
