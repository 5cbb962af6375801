api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: server
description: Manages a server, with the volume, NIC and firewall rules that are declared in it.
fields:
  ids: { update: DatacentersServersSecuritygroupsPut }
  type: { mode: kept, replace_if: allow_replace, sample: [null, ENTERPRISE] }
  # A template excludes `cores` and `ram`; `ionoscloud_cube_server` has an example.
  templateUuid: { sample: [] }
  cores: { sample: [1, 2] }
  ram: { sample: [1024, 2048] }
  cpuFamily: { mode: kept, resets: false, sample: [null, AMD_EPYC] }
  entities.volumes.items:
    sample:
      - [{ disk_type: SSD Standard, size: 10 }]
      - [{ disk_type: SSD Standard, size: 20, name: system, bus: IDE, expose_serial: true }]
extra:
  vm_state: { sample: [null, SHUTOFF, RUNNING] }
