api: yandex.cloud.compute.v1.SnapshotScheduleService
iam: [binding]
fields:
  schedule_policy.expression: { sample: ["0 0 * * *", "0 3 * * 1"] }
  retention_period: { mode: owned, sample: [null, 12h, 168h] }
  snapshot_count: { mode: owned }
  snapshot: { name: snapshot_spec }
  disk_ids: { set: true, read_with: ListDisks, read: disks.id, update: hook }
