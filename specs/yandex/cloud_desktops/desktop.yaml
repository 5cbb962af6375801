api: yandex.cloud.clouddesktop.v1.api.DesktopService
id_alias: desktop_id
update: UpdateProperties
fields:
  description: { mode: kept }
  users: { name: members, replace: always }
  subnet_id: { by_hook: true }
  network_interfaces: { by_hook: true }
extra:
  network_interface: { type: block, syntax: nested, mode: kept, read: hook, replace: always, description: Where the desktop is connected. }
  network_interface.subnet_id: { mode: kept, description: One of its group's subnets. }
