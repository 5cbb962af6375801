api: yandex.cloud.compute.v1.ImageService
iam: [binding]
fields:
  min_disk_size: { unit: GiB }
  product_ids: { set: true }
  image_id: { name: source_image }
  disk_id: { name: source_disk }
  snapshot_id: { name: source_snapshot }
  uri: { name: source_url, sample: [https://storage.example.com/images/base.qcow2] }
  os: { flatten: true }
  os.type: { name: os_type, case: lower }
  size: { name: virtual_size, unit: GiB }
  storage_size: { name: size, unit: GiB }
extra:
  kms_key_id: { read: kms_key.key_id }
  source_family:
    replace: always
    description: Copies the newest public image of this family.
    excludes: [source_image, source_disk, source_snapshot, source_url]
    sample: [null, debian-12]
find_by:
  family: { method: GetLatestByFamily, defaults: { folder_id: standard-images } }
