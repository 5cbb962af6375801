api: /cloudapi/v6/snapshots/{snapshotId}
name: snapshot
create: DatacentersVolumesCreateSnapshotPost
fields:
  type: { omit: true }
  volumeId: { sample: ["${ionoscloud_volume}"] }
  name: { mode: required }
  applicationType: { omit: true }
  cpuHotUnplug: { mode: output }
  ramHotUnplug: { mode: output }
  discScsiHotPlug: { mode: output }
  discScsiHotUnplug: { mode: output }
