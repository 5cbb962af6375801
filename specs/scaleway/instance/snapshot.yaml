api: /instance/v1/zones/{zone}/snapshots/{snapshot_id}
timeouts: { all: 1h }
wait: { on: state, pending: [snapshotting, importing, exporting], failed: [error, invalid_data] }
fields:
  volume_id: { read: base_volume.id, remembered: true, sample: ["${scaleway_instance_volume}"] }
  volume_type: { name: type, sample: [null, l_ssd] }
  size: { name: size_in_gb, unit: GB, mode: output }
  creation_date: { name: created_at }
  bucket: { omit: true }
  key: { omit: true }
extra:
  import: { type: block, replace: always, description: A QCOW2 file in Object Storage to make it from., sample: [null, { bucket: images, key: disk.qcow2 }] }
  import.bucket: { mode: required, locality: region, description: The bucket. }
  import.key: { mode: required, description: The file's key. }
