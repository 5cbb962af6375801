api: yandex.cloud.compute.v1.SnapshotService
iam: [binding]
timeouts: { all: 20m }
fields:
  disk_id: { name: source_disk_id, read: source_disk_id }
  disk_size: { unit: GiB }
  storage_size: { unit: GiB }
extra:
  kms_key_id: { read: kms_key.key_id }
