- reason: Its comment also says "oneof disk_spec or disk_id", and the official provider sends `disk_id` alone.
  message: yandex.cloud.compute.v1.instancegroup.AttachedDiskSpec
  field: disk_spec
  required: false
