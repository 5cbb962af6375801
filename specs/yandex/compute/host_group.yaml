api: yandex.cloud.compute.v1.HostGroupService
official: false
blocks: false
iam: [binding, member]
fields:
  type_id: { mode: required, sample: [intel-6338-c108-m704-n3200x6] }
  scale_policy: { mode: required, sample: [{ fixed_scale: { size: 1 } }, { fixed_scale: { size: 2 } }] }
  maintenance_policy: { case: lower }
