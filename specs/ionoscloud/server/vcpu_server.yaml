api: /cloudapi/v6/datacenters/{datacenterId}/servers/{serverId}
name: vcpu_server
description: Manages a server with shared cores, with the volume, NIC and firewall rules that are declared in it.
hooks: server
fields:
  ids: { update: DatacentersServersSecuritygroupsPut }
  templateUuid: { omit: true }
  cores: { mode: required }
  ram: { mode: required, sample: [1024, 2048] }
  entities.volumes.items:
    mode: required
    sample:
      - [{ disk_type: SSD Standard, size: 10 }]
      - [{ disk_type: SSD Standard, size: 20, name: system, bus: IDE, expose_serial: true }]
extra:
  vm_state: { sample: [null, SHUTOFF, RUNNING] }
  allow_replace: { default: true }
