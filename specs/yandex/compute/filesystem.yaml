api: yandex.cloud.compute.v1.FilesystemService
id_alias: filesystem_id
iam: [binding]
timeouts: { all: 30m }
fields:
  name: { mode: kept }
  description: { mode: kept }
  labels: { mode: kept }
  type_id: { name: type, default: network-hdd, sample: [null, network-ssd] }
  size: { unit: GiB, default: 150, replace: when_smaller, sample: [20, 30] }
  block_size: { default: 4096, sample: [null, 8192] }
  status: { case: upper }
