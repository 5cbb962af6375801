api: yandex.cloud.compute.v1.DiskService
iam: [binding]
fields:
  type_id: { name: type, default: network-hdd, sample: [null, network-ssd] }
  zone_id: { update: Relocate }
  size: { unit: GiB, default: 150, replace: when_smaller, sample: [20, 30] }
  block_size: { default: 4096, sample: [null, 8192] }
  image_id: { read: source_image_id }
  snapshot_id: { read: source_snapshot_id, sample: [null, example-snapshot] }
  disk_placement_policy.placement_group_id: { name: disk_placement_group_id, mode: required }
extra:
  allow_recreate: { type: bool, description: "Makes a new `folder_id` replace the disk, instead of moving it." }
