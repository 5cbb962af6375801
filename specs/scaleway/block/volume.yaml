api: /block/v1/zones/{zone}/volumes/{volume_id}
fields:
  perf_iops: { name: iops, mode: required, read: specs.perf_iops, sample: [5000, 15000] }
  size: { name: size_in_gb, unit: GB, replace: when_smaller, description: The size. It defaults to that of the snapshot., sample: [20, 30] }
  from_empty: { omit: true }
  from_snapshot: { omit: true }
  kms_key_id: { sample: [null, 3f6c1d52-8a47-4b09-9e15-7d2a6c4b8e30] }
  type: { follows: [iops] }
extra:
  snapshot_id: { read: hook, remembered: true, replace: always, description: The snapshot to make it from., sample: [] }
