api: yandex.cloud.clouddesktop.v1.api.DesktopGroupService
id_alias: desktop_group_id
fields:
  name: { mode: required }
  desktop_image_id: { name: image_id }
  group_config.members: { name: members, mode: owned }
  resources: { by_hook: true }
  network_interface: { by_hook: true }
  boot_disk: { by_hook: true }
  data_disk: { by_hook: true }
extra:
  desktop_template: { type: block, syntax: nested, mode: required, read: hook, update: hook, description: What each desktop is made of. }
  desktop_template.resources: { type: block, syntax: nested, mode: kept, description: Its processors and memory. }
  desktop_template.resources.cores: { type: integer, description: The number of cores., sample: [2, 4] }
  desktop_template.resources.core_fraction: { type: integer, description: The share of each core in percent., sample: [100, 50] }
  desktop_template.resources.memory: { type: integer, description: The memory in GiB., sample: [4, 8] }
  desktop_template.network_interface: { type: block, syntax: nested, mode: kept, replace: always, description: Where it is connected. }
  desktop_template.network_interface.network_id: { mode: required, description: The id of the network. }
  desktop_template.network_interface.subnet_ids: { type: strings, description: The ids of the subnets. }
  desktop_template.boot_disk: { type: block, syntax: nested, mode: kept, description: The disk with the system. }
  desktop_template.boot_disk.initialize_params: &disk { type: block, syntax: nested, mode: kept, description: How the disk is made. }
  desktop_template.boot_disk.initialize_params.size: &size { type: integer, description: The size in GiB., sample: [24, 32] }
  desktop_template.boot_disk.initialize_params.type: &type { mode: required, description: "`HDD` or `SSD`.", sample: [SSD, HDD] }
  desktop_template.data_disk: { type: block, syntax: nested, mode: kept, description: The disk with the user's data. }
  desktop_template.data_disk.initialize_params: *disk
  desktop_template.data_disk.initialize_params.size: *size
  desktop_template.data_disk.initialize_params.type: *type
