api: /block/v1/zones/{zone}/snapshots/{snapshot_id}
create: CreateSnapshot
uses: [ImportSnapshotFromObjectStorage, ExportSnapshotToObjectStorage]
fields:
  volume_id: { read: parent_volume.id, remembered: true, sample: ["${scaleway_block_volume}"] }
  size: { name: size_in_gb, unit: GB }
extra:
  import: { type: block, replace: always, description: A QCOW2 file in Object Storage to make it from., sample: [null, { bucket: images, key: disk.qcow2 }] }
  import.bucket: &bucket { mode: required, locality: region, description: The bucket. }
  import.key: &key { mode: required, description: The file's key. }
  export: { type: block, update: hook, description: A QCOW2 file in Object Storage to copy it to. Nothing deletes the file. }
  export.bucket: *bucket
  export.key: *key
