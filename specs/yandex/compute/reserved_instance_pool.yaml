api: yandex.cloud.compute.v1.ReservedInstancePoolService
blocks: false
id_alias: reserved_instance_pool_id
timeouts: { all: 30m }
fields:
  name: { mode: kept }
  description: { mode: kept }
  labels: { mode: kept }
  platform_id: { sample: [standard-v3, standard-v2] }
  boot_disk: { name: boot_disk_spec }
  resources: { name: resources_spec, sample: [{ cores: 2, core_fraction: 100, memory: 4294967296 }] }
  # An option of one update, not a property of the pool.
  allow_pending_slots: { omit: true }
  status: { case: upper }
