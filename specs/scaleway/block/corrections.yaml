- reason: It defaults to false.
  messages: [block.ListVolumesRequest, block.ListSnapshotsRequest]
  field: include_deleted
  required: false
- reason: The spec leaves out the items' type.
  messages: [block.UpdateVolumeRequest, block.UpdateSnapshotRequest]
  field: tags
  type: strings
